core_tests += {
  'analysis': [
    'findings/findings',
    'findings/headline',
    'matching/matching',
    'rows/comparison',
    'rows/correct',
    'rows/details',
    'rows/groupings',
    'rows/merge',
    'rows/row-order',
    'samples',
    'verdict/build-diff',
    'verdict/repeats',
    'verdict/statistics',
    'verdict/verdict',
  ],
}
