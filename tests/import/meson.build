core_tests += {'import': ['csv', 'experiment', 'maqao-terms', 'discovery', 'html-comparison', 'html-runs', 'loader', 'pipe-table', 'source-blocks']}
