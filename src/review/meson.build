core_sources += files(
  'rl-review.c',
  'rl-slide.c',
)
