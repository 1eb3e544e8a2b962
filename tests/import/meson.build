core_tests += {'import': ['csv', 'experiment', 'maqao-terms', 'discovery', 'loader', 'pipe-table', 'source-blocks']}
