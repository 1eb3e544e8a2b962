core_tests += {'render': ['export', 'svg', 'table']}
