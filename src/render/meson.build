core_sources += files(
  'rl-export-all.c',
  'rl-export.c',
  'rl-paint.c',
  'rl-pdf.c',
  'rl-png.c',
  'rl-summary.c',
  'rl-svg.c',
  'rl-table-columns.c',
  'rl-table-grid.c',
  'rl-table-json.c',
  'rl-table-sheet.c',
  'rl-table.c',
)
