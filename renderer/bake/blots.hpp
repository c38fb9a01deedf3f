#pragma once

#include <vector>

#include "renderer/image/image.hpp"

namespace tbn {

/// Touching texels of a grey 8-bit image that are not black.
struct Blot {
    glm::ivec2 texel;  ///< One of them, near their middle.
    double weight;     ///< Their share of the whole image's brightness.
};

/// The heaviest blots, heaviest first.
[[nodiscard]] std::vector<Blot> heaviestBlots(Image grey, std::size_t count);

}  // namespace tbn
