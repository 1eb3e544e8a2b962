core_tests += {
  'render': [
    'images/export',
    'images/export-all',
    'images/svg',
    'tables/table',
  ],
}
