tbn_tests(geometry tbn_geometry tbn_import)
