tbn_tests(scene tbn_content)
