core_sources += files(
  'rl-cells.c',
  'rl-csv.c',
  'rl-discovery.c',
  'rl-loader.c',
  'rl-maqao-terms.c',
  'rl-pipe-table.c',
  'rl-reader.c',
  'rl-source-blocks.c',
  'rl-text-file.c',
  'rl-wide-table.c',
)
