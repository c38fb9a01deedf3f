#pragma once

#include <span>
#include <vector>

#include "renderer/geometry/wedge_tangent.hpp"

namespace tbn {

/// MikkTSpace's tangent at each vertex that is ringed by triangles of one handedness, and zero at the others.
/// Most vertices are, and for them it is a plain sum that needs no welding and no search for neighbours.
[[nodiscard]] std::vector<glm::vec4> innerTangents(const Mesh& mesh, const std::vector<glm::vec2>& uvs,
                                                   std::span<const Winding> windings);

}  // namespace tbn
