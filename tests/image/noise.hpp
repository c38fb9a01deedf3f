#pragma once

#include <random>

#include "renderer/image/image.hpp"

namespace tbn::test {

[[nodiscard]] inline Image noiseImage(glm::ivec2 size, int channels, Depth depth, unsigned seed = 1) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<float> level;
    Image image(size.x, size.y, channels, depth);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            image.setPixel(x, y, {level(random), level(random), level(random), level(random)});
    }
    return image;
}

}  // namespace tbn::test
