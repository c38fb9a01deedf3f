#pragma once

#include <string>
#include <vector>

#include "renderer/bake/bake.hpp"
#include "renderer/geometry/uv_raster.hpp"

namespace tbn {

/// Where each triangle of each part lies in the map; those that are not to be baked have no area.
/// Throws Error if nothing is left, or if two materials claim the same texels and so need a map each.
[[nodiscard]] std::vector<UvTriangle> uvLayoutOf(const Model& light, const BakeOptions& options,
                                                 std::vector<std::string>& warnings);

}  // namespace tbn
