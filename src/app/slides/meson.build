app_sources += files(
  'rl-callout-editor.c',
  'rl-deck-editor.c',
  'rl-deck-export.c',
  'rl-presentation.c',
  'rl-presenter-window.c',
  'rl-slide-card.c',
  'rl-slide-dialog.c',
  'rl-slide-picture.c',
  'rl-slide-stage.c',
  'rl-slide-strip.c',
  'rl-takeaway-editor.c',
)
