#pragma once

#include <vector>

#include "renderer/geometry/mesh.hpp"

namespace tbn {

/// Whether it is finite, has a handedness, and is neither zero nor parallel to the unit `normal`.
[[nodiscard]] bool isUsableTangent(glm::vec4 tangent, glm::vec3 normal);

enum class TangentSource {
    Auto,  ///< The mesh's own, with MikkTSpace's in place of any that are missing, zero or parallel to the normal.
    MikkTSpace,
};

/// The mesh with a usable tangent at every vertex. Vertices are split where their corners disagree; triangles and
/// the existing vertices keep their numbers. The mesh needs unit normals, but its UVs may be degenerate or absent.
[[nodiscard]] Mesh withTangents(Mesh mesh, int uvSet, TangentSource source);

}  // namespace tbn
