#pragma once

#include "renderer/geometry/mesh.hpp"

namespace tbn {

/// Puts MikkTSpace's tangent in place of each one that is absent or zero, splitting vertices where their corners
/// disagree. A tangent stays zero where the UVs give it no direction. The mesh needs unit normals and the UV set.
///
/// The method is from Morten Mikkelsen's thesis, "Simulation of Wrinkled Surfaces Revisited" (2008).
void fillInMikkTSpace(Mesh& mesh, int uvSet);

}  // namespace tbn
