tbn_tests(import tbn_import dep::assimp dep::draco dep::json)
