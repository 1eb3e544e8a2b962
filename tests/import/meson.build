core_tests += {'import': ['discovery', 'loader', 'pipe-table', 'source-blocks']}
