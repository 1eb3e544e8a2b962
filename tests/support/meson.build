support_includes = include_directories('..')
support_lib = static_library('runlens-test-support', 'rl-test-results.c',
  'rl-test.c', 'rl-test-html.c', 'rl-test-scene.c', 'rl-test-series.c',
  include_directories: support_includes,
  dependencies: core_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: support_includes,
  dependencies: core_dep,
)
