core_tests += {
  'base': [
    'format',
    'parallel',
  ],
}
