#pragma once

#include <span>

#include <glm/mat4x4.hpp>

#include "renderer/geometry/mesh.hpp"
#include "renderer/import/gltf_document.hpp"

namespace tbn {

/// Known without reading any data. Zero for points and lines.
[[nodiscard]] std::size_t triangleCount(const GltfDocument& document, const tinygltf::Primitive& primitive);

/// The primitive as stored: its vertices keep their numbers and are neither morphed, skinned nor checked.
/// Strips and fans become triangles, and V is flipped to start at the bottom.
[[nodiscard]] Mesh readPrimitive(const GltfDocument& document, const tinygltf::Primitive& primitive);

struct GltfPose {
    std::span<const double> morphWeights;
    std::span<const glm::mat4> posedFromRest;  ///< For each joint of the skin.
};

/// Like readPrimitive, but in a pose, and with only the vertices that its triangles use.
[[nodiscard]] Mesh readPosedPrimitive(const GltfDocument& document, const tinygltf::Primitive& primitive,
                                      const GltfPose& pose);

}  // namespace tbn
