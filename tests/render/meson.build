core_tests += {
  'render': [
    'images/export',
    'images/export-all',
    'images/png',
    'images/svg',
    'tables/table',
  ],
}
