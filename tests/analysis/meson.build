core_tests += {
  'analysis': ['build-diff', 'comparison', 'correct', 'details', 'findings', 'groupings', 'headline', 'matching', 'merge', 'row-order', 'samples', 'verdict'],
}
