core_tests += {'model': ['build', 'collection', 'combine', 'format', 'report', 'view']}
