core_sources += files(
  'images/rl-export-all.c',
  'images/rl-export.c',
  'images/rl-paint.c',
  'images/rl-pdf.c',
  'images/rl-png.c',
  'images/rl-svg.c',
  'tables/rl-summary.c',
  'tables/rl-table-columns.c',
  'tables/rl-table-grid.c',
  'tables/rl-table-json.c',
  'tables/rl-table-sheet.c',
  'tables/rl-table.c',
)
