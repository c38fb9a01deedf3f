#pragma once

#include "renderer/base/files.hpp"

namespace tbn {

/// Whether a PLY or text STL file ends before it should. assimp would hang on it, or return a part as the whole.
[[nodiscard]] bool isCutShort(const Path& path);

}  // namespace tbn
