fuzz_sources = files('rl-fuzz-targets.c', 'rl-fuzz-use.c')
program = executable('test-fuzz-replay', 'test-replay.c', fuzz_sources, dependencies: support_dep)
test('replay', program, suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 120)

if get_option('fuzzer')
  executable('fuzzer', 'fuzzer.c', fuzz_sources,
    dependencies: support_dep,
    link_args: '-fsanitize=fuzzer',
  )
else
  # So that it keeps compiling, and the linter sees it.
  static_library('fuzzer-entry', 'fuzzer.c', dependencies: support_dep)
endif
