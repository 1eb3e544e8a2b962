core_tests += {'symbols': []}
