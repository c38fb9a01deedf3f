#pragma once

#include <functional>

#include "renderer/image/image.hpp"

namespace tbn::test {

/// An RGBA image of `color(uv)`, where V runs up.
[[nodiscard]] Image paintImage(glm::ivec2 size, const std::function<glm::vec4(glm::dvec2)>& color,
                               Depth depth = Depth::U16);

/// In levels of 255, by the colour that differs most. Throws if the sizes differ.
struct Distance {
    double mean = 0;
    double maximum = 0;
};
[[nodiscard]] Distance distance(const Image& a, const Image& b);

}  // namespace tbn::test
