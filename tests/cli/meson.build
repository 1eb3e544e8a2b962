foreach name : ['chart', 'check', 'french', 'limits', 'list', 'matching', 'named-runs', 'odd-inputs',
                'record', 'remarks', 'review', 'series', 'slides', 'summary', 'table', 'usage', 'written-files']
  program = executable('test-cli-' + name, 'test-@0@.c'.format(name), 'rl-test-cli.c',
    dependencies: support_dep,
  )
  test(name, program, suite: 'cli', env: test_env, protocol: 'tap', timeout: 120,
    depends: [cli, comma_locale, catalogues],
  )
endforeach
