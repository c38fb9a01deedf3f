#pragma once

#include <cstdint>

#include "renderer/base/progress.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// What assimp may spend on a file before it is taken to be stuck.
struct Allowance {
    double cpuSeconds = 0;
    std::uint64_t residentBytes = 0;
};

[[nodiscard]] Allowance allowanceFor(std::uint64_t fileBytes);

/// readWithAssimp in a child process. A crash, or going past the allowance, becomes an Error.
[[nodiscard]] Model readInWorker(const Path& path, Allowance allowance, Progress& progress);

}  // namespace tbn
