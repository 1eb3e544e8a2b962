includes = include_directories('.', '..')

# Each folder may include only the folders before it.
core_sources = []
subdir('base')
subdir('model')
subdir('symbols')
subdir('import')
subdir('analysis')
subdir('chart')
subdir('render')
subdir('review')

core_lib = static_library('runlens-core', core_sources,
  include_directories: includes,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: core_deps,
)

subdir('cli')
if gui
  subdir('app')
endif
