core_tests += {
  'analysis': ['comparison', 'groupings', 'headline', 'merge', 'samples', 'verdict'],
}
