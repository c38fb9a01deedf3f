#pragma once

#include "renderer/bake/projector.hpp"

namespace tbn {

/// Casts every texel's rays, on all cores, and pads the islands. Fills in all of the result but its warnings.
/// Throws Error if no texel lies on a triangle.
[[nodiscard]] BakedMap paintMap(const LightSurface& surface, const UvRaster& raster, const Projector& projector,
                                float maxDistance, const BakeOptions& options, Progress& progress);

}  // namespace tbn
