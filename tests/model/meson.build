core_tests += {
  'model': [
    'build',
    'collection',
    'combine',
    'report',
    'runs',
    'view',
  ],
}
