core_sources += files(
  'rl-build-diff.c',
  'rl-campaign.c',
  'rl-comparison.c',
  'rl-headline.c',
  'rl-matching.c',
  'rl-merge.c',
  'rl-row-item.c',
  'rl-row.c',
  'rl-rows.c',
  'rl-selection.c',
  'rl-threading.c',
  'rl-verdict.c',
)
