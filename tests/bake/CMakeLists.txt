tbn_tests(bake tbn_bake dep::json)
