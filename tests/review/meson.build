core_tests += {'review': []}
