core_tests += {'render': ['table']}
