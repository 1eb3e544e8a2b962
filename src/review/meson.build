core_sources += files(
  'rl-build-json.c',
  'rl-packed.c',
  'rl-report-from-json.c',
  'rl-report-to-json.c',
  'rl-reread.c',
  'rl-review-file.c',
  'rl-review-json.c',
  'rl-review-members.c',
  'rl-review-refresh.c',
  'rl-review.c',
  'rl-slide.c',
  'rl-view-json.c',
)
