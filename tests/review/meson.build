core_tests += {
  'review': [
    'deck/formats',
    'deck/handout',
    'deck/story',
    'file/bad-files',
    'file/file',
    'reload/reload',
  ],
}
