#pragma once

#include "renderer/export/export.hpp"
#include "renderer/import/gltf_document.hpp"

/// The two ways into a GLB, behind exportGlb.
namespace tbn {

[[nodiscard]] Bytes editedGltf(GltfDocument document, const Model& model, const ModelEdits& edits,
                               std::vector<std::string>& warnings);

[[nodiscard]] Bytes glbFromModel(const Model& model, const ModelEdits& edits, std::vector<std::string>& warnings);

/// The image's file, as it is. Throws if it is missing.
[[nodiscard]] Bytes encodedImage(const ImageSource& source);

}  // namespace tbn
