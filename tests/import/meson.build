core_tests += {'import': ['csv', 'experiment', 'maqao-terms', 'corpus', 'discovery', 'qaas', 'runs', 'html-comparison', 'html-runs', 'loader', 'pipe-table', 'sheets', 'source-blocks']}
