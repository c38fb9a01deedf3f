#pragma once

#include "renderer/draw/resources.hpp"
#include "renderer/gl/target.hpp"

namespace tbn {

/// How far two panes disagree, over the pixels that show a surface.
struct Difference {
    bool inDegrees = false;
    double mean = 0;
    double maximum = 0;
    std::uint64_t pixels = 0;

    /// "mean 0.31, max 12 levels"
    [[nodiscard]] std::string text() const;
};

/// The heat map's colour for a share of its range, from 0 to 1.
[[nodiscard]] glm::vec4 heatColor(float share);

/// Draws the heat map into the bound target. The panes must have its size and clear backgrounds.
[[nodiscard]] Difference drawDifference(Resources& resources, const gl::Target& left, const gl::Target& right,
                                        bool inDegrees, double range);

}  // namespace tbn
