#pragma once

#include <vector>

#include "renderer/geometry/mesh.hpp"

namespace tbn {

/// Whether it is finite, has a handedness, and is neither zero nor parallel to the unit `normal`.
[[nodiscard]] bool isUsableTangent(glm::vec4 tangent, glm::vec3 normal);

/// MikkTSpace's tangent for each entry of `indices`. The mesh needs unit normals.
/// Every result is finite, unit and perpendicular to its normal, even where the UVs are degenerate or absent.
[[nodiscard]] std::vector<glm::vec4> cornerTangents(const Mesh& mesh, int uvSet = 0);

enum class TangentSource {
    Auto,  ///< The mesh's own, with MikkTSpace's in place of any that are missing, zero or parallel to the normal.
    MikkTSpace,
};

/// The mesh with a usable tangent at every vertex. Vertices are split where their corners disagree; triangles and
/// the existing vertices keep their numbers.
[[nodiscard]] Mesh withTangents(Mesh mesh, int uvSet, TangentSource source);

}  // namespace tbn
