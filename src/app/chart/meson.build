app_sources += files(
  'rl-chart-actions.c',
  'rl-chart-copy.c',
  'rl-chart-cursor.c',
  'rl-chart-picture.c',
  'rl-chart-view.c',
  'rl-row-copy.c',
  'rl-scene-texture.c',
  'rl-tooltip.c',
)
