app_sources += files(
  'rl-chart-copy.c',
  'rl-chart-view-actions.c',
  'rl-chart-view-input.c',
  'rl-chart-view-paint.c',
  'rl-chart-view-selection.c',
  'rl-chart-view.c',
  'rl-scene-texture.c',
  'rl-tooltip.c',
)
