core_tests += {'symbols': ['corpus']}
