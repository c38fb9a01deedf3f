#pragma once

#include <span>

#include "renderer/geometry/uv_raster.hpp"
#include "renderer/import/model.hpp"
#include "renderer/maps/reading.hpp"

namespace tbn {

/// The tangent frame under each texel of a map, for moving normals between tangent and object space.
class MapSurface {
public:
    /// The parts need UVs. Each has its own tangents if it has any, and its own object space.
    MapSurface(const Model& model, std::span<const std::size_t> parts, glm::ivec2 size);

    /// Which space a plain map's normals fit better: near +Z, or near the mesh's normals. Empty where both fit alike.
    [[nodiscard]] std::optional<MapKind> spaceOf(const Image& plain) const;

    /// A plain map moved into `space` from the other one. Texels off the mesh take the nearest one on it.
    [[nodiscard]] Image into(MapKind space, const Image& plain) const;

private:
    static Mesh joined(const Model& model, std::span<const std::size_t> parts);

    Mesh mesh_;
    UvRaster raster_;
};

}  // namespace tbn
