core_tests += {
  'analysis': ['build-diff', 'comparison', 'groupings', 'headline', 'merge', 'samples', 'verdict'],
}
