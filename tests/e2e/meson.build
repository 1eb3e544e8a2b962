foreach name : ['charts', 'files', 'names', 'review']
  test(name, find_program('../../build-aux/with-display'),
    args: [files('run'), 'test_' + name],
    suite: 'e2e',
    env: {
      'RUNLENS': runlens.full_path(),
      'G_DEBUG': 'fatal-warnings',
      'LC_ALL': 'C.UTF-8',
      'LANGUAGE': '',
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    depends: runlens,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
