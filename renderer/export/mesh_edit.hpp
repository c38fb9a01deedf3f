#pragma once

#include "renderer/geometry/mesh.hpp"

namespace tbn {

/// Which to reverse where vertex normals and faces oppose each other.
enum class Turn { Nothing, Normals, Faces };

struct MeshEdit {
    Turn turn = Turn::Nothing;
    /// Replace the mesh's own tangents.
    bool mikkTSpace = false;
};

/// Vertices and triangles keep their numbers.
void turn(Mesh& mesh, Turn what);

/// With unit normals and, if it has the UV set, unit tangents whose w is 1 or -1. Triangles keep their numbers.
[[nodiscard]] Mesh withStorableFrames(Mesh mesh, int uvSet, bool mikkTSpace);

}  // namespace tbn
