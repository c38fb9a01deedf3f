#pragma once

#include <map>

#include "renderer/export/mesh_edit.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

struct ModelEdits {
    /// One for each of Model::parts.
    std::vector<MeshEdit> parts;
    /// For the meshes of a glTF file that its default scene does not show.
    MeshEdit others;
    /// New PNG files for some of Model::images, where they are normal maps.
    std::map<std::size_t, Bytes> images;
};

/// The model as one GLB file, with its images inside and tangents wherever there are UVs.
/// A glTF file keeps everything that is not edited. Of another format, only what `model` holds is written.
[[nodiscard]] Bytes exportGlb(const Model& model, const ModelEdits& edits, std::vector<std::string>& warnings);

}  // namespace tbn
