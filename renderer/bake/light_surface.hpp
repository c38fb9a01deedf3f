#pragma once

#include <vector>

#include "renderer/bake/bake.hpp"
#include "renderer/geometry/bounds.hpp"
#include "renderer/geometry/uv_raster.hpp"

namespace tbn {

/// The box around every instance, in world space.
[[nodiscard]] Bounds worldBounds(const Model& model);

/// The light model's triangles in world space, with all that a texel needs to know of them.
struct LightSurface {
    struct Triangle {
        std::array<glm::vec3, 3> positions;  ///< Less `originWorld`.
        std::array<glm::mat3, 3> frames;
        /// The way out from the surface. Triangles that meet agree on it, even across a hard edge.
        /// With a cage it reaches the cage; without one it is unit.
        std::array<glm::vec3, 3> outward;
    };
    /// The instance of a part that is baked. The others share its texels.
    struct Piece {
        const Part* part;
        glm::dmat4 worldFromObject;
        std::size_t firstTriangle;
    };

    glm::dvec3 originWorld{0};
    /// Of the box around the pieces.
    float diagonal = 0;
    bool caged = false;
    std::vector<Piece> pieces;
    std::vector<Triangle> triangles;
    /// One for each triangle. Those that are not to be baked have no area.
    std::vector<UvTriangle> uvs;
    std::vector<std::string> warnings;

    [[nodiscard]] const Piece& pieceOf(std::size_t triangle) const;
};

/// Throws Error if the model has no UVs to bake into, or the cage does not match it.
[[nodiscard]] LightSurface lightSurfaceOf(const Model& light, const Bounds& denseBounds, const BakeOptions& options);

}  // namespace tbn
