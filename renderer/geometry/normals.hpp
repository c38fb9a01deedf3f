#pragma once

#include "renderer/geometry/mesh.hpp"

namespace tbn {

/// The mesh with a unit normal at every vertex. Those that are missing, zero or not finite are averaged from the
/// faces around their position, except across hard edges, where vertices are split. Triangles keep their order.
[[nodiscard]] Mesh withNormals(Mesh mesh);

}  // namespace tbn
