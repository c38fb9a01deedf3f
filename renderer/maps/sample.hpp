#pragma once

#include <span>
#include <vector>

#include <glm/vec3.hpp>

#include "renderer/maps/reading.hpp"

namespace tbn {

/// A few thousand texels, spread evenly and in step with no pattern. Those that are not finite are left out.
[[nodiscard]] std::vector<glm::vec4> sampleTexels(const Image& image);

/// Whether a texel is what bakers leave between islands: black, white or mid grey.
[[nodiscard]] bool isBackground(glm::vec4 texel);

/// Statistics of the normals that one reading makes of some texels. Shares run from 0 to 1.
struct NormalStatistics {
    /// Of each component.
    glm::vec3 median{0, 0, 1};
    glm::vec3 mean{0, 0, 1};
    /// The mean distance from the mean.
    float spread = 0;
    float meanLength = 1;
    /// The mean distance from unit length, with outliers capped.
    float lengthError = 0;
    /// More than a tenth too long or too short.
    float nonUnitShare = 0;
    float inwardShare = 0;
    /// Within about a degree of +Z, and of the median.
    float flatShare = 0;
    float medianShare = 0;
    /// Within 25 degrees of +Z.
    float uprightShare = 0;
    /// More than 45 degrees from both +Z and -Z.
    float sidewaysShare = 0;
    /// X and Y alone are too long for a unit vector.
    float outsideShare = 0;

    /// How far from the Z axis the median and the mean both lie.
    [[nodiscard]] float tilt() const;
};

[[nodiscard]] NormalStatistics statisticsOf(std::span<const glm::vec4> texels, const MapReading& reading);

}  // namespace tbn
