core_tests += {
  'review': [
    'deck/handout',
    'deck/story',
    'file/bad-files',
    'file/file',
    'reload/reload',
  ],
}
