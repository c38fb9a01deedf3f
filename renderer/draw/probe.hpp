#pragma once

#include "renderer/draw/surfaces.hpp"

namespace tbn {

/// What a technique's shader computed at one pixel.
struct Probe {
    struct Reading {
        std::string name;
        /// One to four numbers, or the nine of a matrix, row by row.
        Numbers numbers;
    };

    bool hit = false;
    std::size_t material = 0;
    /// In the order of the technique's marks, without those that the shader did not reach.
    std::vector<Reading> readings;

    /// Null if there is no such reading.
    [[nodiscard]] const Numbers* find(std::string_view name) const;
};

/// Reads the nearest surface at the centre of a pixel, counted from the pane's top left.
[[nodiscard]] Probe probePixel(Resources& resources, const PaneJob& job, const PaneInputs& inputs, glm::ivec2 pixel);

}  // namespace tbn
