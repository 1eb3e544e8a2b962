app_sources += files(
  'rl-builds-dialog.c',
  'rl-corrections-files.c',
  'rl-export-dialog.c',
  'rl-file-chooser.c',
  'rl-merge-dialog.c',
  'rl-paste.c',
  'rl-preferences-window.c',
  'rl-problems-dialog.c',
  'rl-rename-dialog.c',
  'rl-runs-dialog.c',
  'rl-save-prompts.c',
)
