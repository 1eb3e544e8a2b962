core_tests += {'model': ['build', 'collection', 'format', 'report', 'view']}
