#pragma once

#include "renderer/maps/report.hpp"

namespace tbn {

/// What is expected of an image.
struct MapSetting {
    /// The convention that it must have, if one was stated.
    std::optional<Green> wanted;
    bool inNormalSlot = false;
    /// It must be a linear, green-up, tangent-space map in RGB.
    bool inGltf = false;
    /// A sentence on what the mesh says about green.
    std::string seamEvidence;
};

/// The findings that follow from `map.verdict`. Fills in `map.repair`.
[[nodiscard]] std::vector<Finding> diagnoseMap(MapReport& map, const MapSetting& setting);

/// A share of 0.25 as "25%", and never as "0%".
[[nodiscard]] std::string percent(double share);

}  // namespace tbn
