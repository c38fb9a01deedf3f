#pragma once

#include "renderer/base/progress.hpp"
#include "renderer/import/gltf_document.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// The document's default scene. Its meshes may still lack normals or hold numbers that are not finite.
[[nodiscard]] Model modelOf(const GltfDocument& document, Progress& progress);

}  // namespace tbn
