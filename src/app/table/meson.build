app_sources += files(
  'rl-gradual-list.c',
  'rl-table-cell.c',
  'rl-table-cells.c',
  'rl-table-export.c',
  'rl-table-heads.c',
  'rl-table-menu.c',
  'rl-table-page.c',
  'rl-table-scroller.c',
  'rl-table-slots.c',
)
