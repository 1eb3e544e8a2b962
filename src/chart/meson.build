core_sources += files(
  'rl-canvas.c',
  'rl-chart-kind.c',
  'rl-chart.c',
  'rl-palette.c',
  'rl-scene.c',
  'rl-typesetter.c',
  'guides/rl-bar-groups.c',
  'guides/rl-callout.c',
  'guides/rl-caption.c',
  'guides/rl-cell-text.c',
  'guides/rl-color-scale.c',
  'guides/rl-column-heads.c',
  'guides/rl-grid.c',
  'guides/rl-legend.c',
  'guides/rl-row-axis.c',
  'guides/rl-thread-text.c',
  'guides/rl-tie-band.c',
  'guides/rl-value-axis.c',
  'guides/rl-whisker.c',
)

subdir('kinds')
