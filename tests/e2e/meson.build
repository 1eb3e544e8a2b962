foreach name : ['charts', 'files', 'keyboard', 'names', 'review', 'source', 'table', 'walk']
  test(name, find_program('../../build-aux/with-display'),
    args: ['--tap', files('run'), 'test_' + name],
    suite: 'e2e',
    env: {
      'RUNLENS': runlens.full_path(),
      'LC_ALL': 'C.UTF-8',
      'LANGUAGE': '',
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    depends: runlens,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
