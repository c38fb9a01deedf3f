tbn_tests(base tbn_base)
