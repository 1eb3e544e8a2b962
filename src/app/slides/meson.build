app_sources += files(
  'rl-deck-export.c',
  'rl-presentation.c',
  'rl-presenter-window.c',
  'rl-slide-card.c',
  'rl-slide-dialog.c',
  'rl-slide-picture.c',
  'rl-slide-strip.c',
)
