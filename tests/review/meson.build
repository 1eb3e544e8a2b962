core_tests += {'review': ['bad-files', 'file', 'handout', 'refresh', 'story']}
