#pragma once

#include <optional>

#include "renderer/maps/reading.hpp"

namespace tbn {

/// What a tangent-space map's slopes say about its green channel.
struct GreenEvidence {
    /// Empty where they do not decide it.
    std::optional<Green> green;
    /// From 0 to 1; under a half where green is undecided.
    float confidence = 0;
    /// Between the two mixed derivatives when green is read as up, at the scale that told most. From -1 to 1.
    float correlation = 0;
    /// How many standard errors that is from zero.
    float sigmas = 0;
    /// Red varies down the image and green across it, as in a map that was given a quarter turn like a picture.
    bool axesSwapped = false;
};

/// The slopes (p, q) of a surface have dp/dy = dq/dx, and flipping green turns that into dp/dy = -dq/dx.
/// Compares the two around each texel of at most a million, at several scales. `reading.green` is ignored.
[[nodiscard]] GreenEvidence weighGreen(const Image& image, MapReading reading);

}  // namespace tbn
