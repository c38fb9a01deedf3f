#pragma once

#include <optional>
#include <span>
#include <vector>

#include "renderer/bake/light_surface.hpp"
#include "renderer/bake/ray_caster.hpp"

namespace tbn {

/// Matches points of the light surface to points of the dense model. All three arguments must outlive it.
class Projector {
public:
    struct Match {
        Hit hit;
        float height = 0;  ///< Above the light surface; negative below it.
    };

    Projector(const Model& dense, const Model& light, const LightSurface& surface, Progress& progress);

    /// Looks down on each point from `maxDistance` above it, or from the cage, to as far below it. The first front
    /// face is the match, so that a bolt sunk into the dense surface, or floating over it, shows.
    [[nodiscard]] std::vector<Match> project(std::span<const SurfacePoint> points, float maxDistance) const;

    /// Any farther, and the dense model is taken to be somewhere else.
    [[nodiscard]] float widestGap() const { return surface_.diagonal / 4; }

    /// A distance that reaches the dense surface from each of the points, with a margin. Empty if it is nowhere near.
    [[nodiscard]] std::optional<float> measureDistance(std::span<const SurfacePoint> points) const;

    [[nodiscard]] glm::vec3 denseNormal(const Match& match) const { return dense_.normalAt(match.hit); }

private:
    [[nodiscard]] std::vector<Ray> outwardRays(std::span<const SurfacePoint> points, float length) const;
    void stopShortOfNeighbours(std::span<Ray> outward) const;

    const LightSurface& surface_;
    RayCaster dense_;
    RayCaster light_;
};

}  // namespace tbn
