core_tests += {
  'base': [
    'format',
  ],
}
