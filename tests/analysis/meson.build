core_tests += {
  'analysis': ['build-diff', 'comparison', 'details', 'groupings', 'headline', 'merge', 'samples', 'verdict'],
}
