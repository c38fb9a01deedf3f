tbn_tests(draw tbn_ui)
