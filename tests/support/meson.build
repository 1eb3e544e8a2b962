support_lib = static_library('runlens-test-support', 'rl-test.c', dependencies: core_dep)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('..'),
  dependencies: core_dep,
)
