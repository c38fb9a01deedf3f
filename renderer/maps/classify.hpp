#pragma once

#include "renderer/maps/green.hpp"
#include "renderer/maps/reading.hpp"
#include "renderer/maps/sample.hpp"

namespace tbn {

/// What an image's pixels say it is.
struct MapVerdict {
    /// Green is OpenGL where it is undecided.
    MapReading reading;
    bool greenDecided = false;
    /// In the green verdict, from 0 to 1.
    float confidence = 0;
    /// What the verdict rests on, for a normal map.
    GreenEvidence slopes;
    NormalStatistics normals;

    [[nodiscard]] std::string_view greenName() const { return greenDecided ? nameOf(reading.green) : "undecided"; }
};

/// Looks at a bounded sample of texels, so it takes a few milliseconds at any size.
[[nodiscard]] MapVerdict classifyMap(const Image& image);

}  // namespace tbn
