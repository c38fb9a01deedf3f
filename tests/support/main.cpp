#include <gtest/gtest.h>

#include "renderer/import/import.hpp"

int main(int argc, char** argv) {
    if (const auto status = tbn::runImportWorker({argv, static_cast<std::size_t>(argc)})) return *status;
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
