#pragma once

#include <optional>

#include <glm/vec3.hpp>

#include "renderer/maps/reading.hpp"

namespace tbn {

/// How to read a normal map, and what to mend in the normals that this gives.
struct MapRepair {
    MapReading reading;
    bool renormalize = false;
    bool turnOutward = false;
    /// The tilted normal that stands for flat, to be turned to +Z with all the others.
    std::optional<glm::vec3> flat;
};

/// The mended normal map, stored as `writing` says, in the same space.
[[nodiscard]] Image repairedMap(const Image& image, const MapRepair& repair, const MapReading& writing = {});

}  // namespace tbn
