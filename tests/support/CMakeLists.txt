tbn_module(test_support tbn_import GTest::gtest GTest::gmock PRIVATE dep::json)
target_compile_definitions(tbn_test_support PRIVATE TBNLAB_PROGRAM="$<TARGET_FILE:tbnlab>"
                           TBNLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
