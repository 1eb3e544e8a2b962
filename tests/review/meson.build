core_tests += {'review': ['bad-files', 'file', 'refresh']}
