core_tests += {
  'analysis': ['build-diff', 'comparison', 'correct', 'details', 'groupings', 'headline', 'matching', 'merge', 'samples', 'verdict'],
}
