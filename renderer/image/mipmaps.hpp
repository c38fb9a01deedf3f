#pragma once

#include <vector>

#include "renderer/image/image.hpp"

namespace tbn {

/// How an image's colour channels are stored. Alpha and floats are always linear.
enum class Transfer { Linear, Srgb };

/// The levels below `image`, down to 1x1, with GL's sizes and the image's own layout. Each averages the one above
/// in linear light. Normals are not renormalised: their shortening tells how rough the surface is at that scale.
[[nodiscard]] std::vector<Image> smallerLevels(const Image& image, Transfer transfer);

}  // namespace tbn
