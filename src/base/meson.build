core_sources += files(
  'rl-error.c',
  'rl-format.c',
  'rl-installation.c',
  'rl-json.c',
  'rl-kept.c',
  'rl-locale.c',
  'rl-median.c',
  'rl-packed-paths.c',
  'rl-parallel.c',
  'rl-paths.c',
  'rl-replace-file.c',
  'rl-text-file.c',
)
