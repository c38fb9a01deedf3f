#pragma once

#include "renderer/base/progress.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// One part for each object and material. Its meshes may still lack normals or hold numbers that are not finite.
[[nodiscard]] Model readObj(const Path& path, Progress& progress);

}  // namespace tbn
