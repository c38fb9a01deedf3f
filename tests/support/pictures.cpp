#include "tests/support/pictures.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/gtx/component_wise.hpp>

#include "renderer/base/error.hpp"

namespace tbn::test {

Image paintImage(glm::ivec2 size, const std::function<glm::vec4(glm::dvec2)>& color, Depth depth) {
    Image image(size.x, size.y, 4, depth);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) image.setPixel(x, y, color({(x + 0.5) / size.x, 1 - (y + 0.5) / size.y}));
    }
    return image;
}

Distance distance(const Image& a, const Image& b) {
    if (a.size() != b.size()) throw Error("{} x {} is not {} x {}.", a.width, a.height, b.width, b.height);
    Distance distance;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            const double levels = std::round(255 * glm::compMax(glm::abs(a.pixel(x, y) - b.pixel(x, y))));
            distance.mean += levels / (a.width * a.height);
            distance.maximum = std::max(distance.maximum, levels);
        }
    }
    return distance;
}

}  // namespace tbn::test
