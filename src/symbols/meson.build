core_sources += files(
  'rl-cxx-name.c',
  'rl-decoration.c',
  'rl-demangle.c',
  'rl-fortran-name.c',
  'rl-libc-name.c',
  'rl-meaning.c',
  'rl-module.c',
  'rl-rust-name.c',
  'rl-symbol-category.c',
  'rl-symbol.c',
  'rl-vocabulary.c',
)
