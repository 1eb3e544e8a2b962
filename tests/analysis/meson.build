core_tests += {
  'analysis': ['build-diff', 'comparison', 'correct', 'details', 'findings', 'groupings', 'headline', 'matching', 'merge', 'repeats', 'row-order', 'samples', 'statistics', 'verdict'],
}
