#pragma once

#include "renderer/export/export.hpp"
#include "renderer/export/glb_builder.hpp"

namespace tbn {

/// Adds the model's materials, in their order, with their textures packed and encoded as glTF wants them.
void addMaterials(const Model& model, const ModelEdits& edits, GlbBuilder& builder, std::vector<std::string>& warnings);

}  // namespace tbn
