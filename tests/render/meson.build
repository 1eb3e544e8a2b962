core_tests += {'render': ['export', 'export-all', 'svg', 'table']}
