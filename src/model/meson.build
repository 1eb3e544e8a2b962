core_sources += files(
  'rl-build-names.c',
  'rl-build.c',
  'rl-category.c',
  'rl-collection.c',
  'rl-compiler.c',
  'rl-enums.c',
  'rl-error.c',
  'rl-format.c',
  'rl-metric.c',
  'rl-report-builder.c',
  'rl-report.c',
  'rl-view.c',
)
