#pragma once

#include "renderer/import/model.hpp"

namespace tbn {

/// Reads a file with assimp, in this process. It may crash or hang: use readInWorker.
/// Its meshes may still lack normals or hold numbers that are not finite.
[[nodiscard]] Model readWithAssimp(const Path& path);

[[nodiscard]] bool assimpReadsExtension(const std::string& extension);

}  // namespace tbn
