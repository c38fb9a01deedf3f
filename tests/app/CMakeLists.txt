tbn_tests(app tbn_scene dep::json)
