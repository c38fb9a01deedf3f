#pragma once

#include "renderer/image/image.hpp"

namespace tbn {

/// At strength 1, how far white stands above black, as a share of the image's longer side.
inline constexpr float reliefPerSide = 0.05f;

/// The plain OpenGL normal map of the heights in an image's first channel, with its depth and alpha.
/// Slopes wrap around where the image tiles.
[[nodiscard]] Image normalsFromHeight(const Image& heights, float strength);

}  // namespace tbn
