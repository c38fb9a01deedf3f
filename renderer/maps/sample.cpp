#include "renderer/maps/sample.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace tbn {

std::vector<glm::vec4> sampleTexels(const Image& image) {
    // Roberts's R2 sequence: steps of one over the plastic number and over its square.
    constexpr glm::dvec2 step(0.7548776662466927, 0.5698402909980532);
    const int count = std::min(4096, 4 * image.width * image.height);
    std::vector<glm::vec4> texels;
    texels.reserve(count);
    for (int i = 0; i < count; ++i) {
        const glm::ivec2 place(glm::fract(0.5 + step * double(i)) * glm::dvec2(image.size()));
        const glm::vec4 texel = image.pixel(place.x, place.y);
        if (std::isfinite(glm::dot(texel, texel))) texels.push_back(texel);
    }
    return texels;
}

bool isBackground(glm::vec4 texel) {
    const auto near = [&](glm::vec3 color) { return glm::distance(glm::vec3(texel), color) < 0.045f; };
    const glm::vec3 blackWithGreenFlipped(0, 1, 0);
    return near(glm::vec3(0)) || near(glm::vec3(0.5f)) || near(glm::vec3(1)) || near(blackWithGreenFlipped);
}

float NormalStatistics::tilt() const {
    return std::min(glm::length(glm::vec2(median)), glm::length(glm::vec2(mean)));
}

NormalStatistics statisticsOf(std::span<const glm::vec4> texels, const MapReading& reading) {
    NormalStatistics statistics;
    if (texels.empty()) return statistics;
    std::vector<glm::vec4> normals(texels.begin(), texels.end());
    decodeNormals(normals, reading);

    const auto meanOf = [&](const auto& value) {
        float sum = 0;
        for (const glm::vec4& normal : normals) sum += static_cast<float>(value(glm::vec3(normal)));
        return sum / static_cast<float>(normals.size());
    };
    std::vector<float> values(normals.size());
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::transform(normals, values.begin(), [&](const glm::vec4& normal) { return normal[axis]; });
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::nth_element(values.begin(), middle, values.end());
        statistics.median[axis] = *middle;
        statistics.mean[axis] = meanOf([&](glm::vec3 n) { return n[axis]; });
    }

    const auto lengthError = [](glm::vec3 n) { return std::abs(glm::length(n) - 1); };
    const auto shareNear = [&](glm::vec2 centre) {
        return meanOf([&](glm::vec3 n) { return n.z > 0 && glm::distance(glm::vec2(n), centre) < 0.02f; });
    };
    statistics.spread = meanOf([&](glm::vec3 n) { return glm::distance(n, statistics.mean); });
    statistics.meanLength = meanOf([](glm::vec3 n) { return glm::length(n); });
    statistics.lengthError = meanOf([&](glm::vec3 n) { return std::min(0.5f, lengthError(n)); });
    statistics.nonUnitShare = meanOf([&](glm::vec3 n) { return lengthError(n) > 0.1f; });
    statistics.inwardShare = meanOf([](glm::vec3 n) { return n.z < -0.1f; });
    statistics.flatShare = shareNear(glm::vec2(0));
    statistics.medianShare = shareNear(glm::vec2(statistics.median));
    statistics.uprightShare = meanOf([](glm::vec3 n) { return n.z > 0.9f * glm::length(n); });
    statistics.sidewaysShare = meanOf([](glm::vec3 n) { return n.z * n.z < n.x * n.x + n.y * n.y; });
    statistics.outsideShare = meanOf([](glm::vec3 n) { return n.x * n.x + n.y * n.y > 1.2f; });
    return statistics;
}

}  // namespace tbn
