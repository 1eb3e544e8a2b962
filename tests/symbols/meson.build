core_tests += {'symbols': ['category', 'corpus', 'hostile', 'module', 'symbol']}
