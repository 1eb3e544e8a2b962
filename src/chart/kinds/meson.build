core_sources += files(
  'rl-bars.c',
  'rl-campaign-chart.c',
  'rl-heatmap.c',
  'rl-stack-parts.c',
  'rl-source-chart.c',
  'rl-stacks.c',
  'rl-summary-chart.c',
  'rl-table-chart.c',
  'rl-threads-chart.c',
  'rl-waterfall-chart.c',
)
