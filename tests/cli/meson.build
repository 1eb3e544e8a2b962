foreach name : ['chart', 'check', 'list', 'matching', 'named-runs', 'review', 'slides', 'summary', 'table', 'usage']
  program = executable('test-cli-' + name, 'test-@0@.c'.format(name), 'rl-test-cli.c',
    dependencies: support_dep,
  )
  test(name, program, suite: 'cli', env: test_env, protocol: 'tap', timeout: 120, depends: cli)
endforeach
