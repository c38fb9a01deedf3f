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

    /// How a plain map's normals fit the mesh.
    struct Fit {
        /// Whether they lie nearer +Z or nearer the mesh's normals. Empty where both fit alike.
        std::optional<MapKind> space;
        /// The exchange of axes that fits best as object space. Exporters turn a Z-up model, but not its map.
        glm::mat3 objectFromMap{1};
    };
    [[nodiscard]] Fit fitOf(const Image& plain) const;

    /// A plain map moved into `space` from the other one. Texels off the mesh take the nearest one on it.
    [[nodiscard]] Image into(MapKind space, const Image& plain, const glm::mat3& objectFromMap) const;

private:
    static Mesh joined(const Model& model, std::span<const std::size_t> parts);

    Mesh mesh_;
    UvRaster raster_;
};

}  // namespace tbn
