#include "renderer/bake/blots.hpp"

#include <algorithm>
#include <utility>

#include <glm/gtx/norm.hpp>

namespace tbn {
namespace {

/// Erases the blot that `seed` is in, and returns it with the sum of its texels as its weight.
Blot takeBlot(Image& grey, glm::ivec2 seed) {
    std::vector<glm::ivec2> texels;
    glm::dvec2 sum(0);
    double weight = 0;
    const auto take = [&](glm::ivec2 texel) {
        if (texel.x < 0 || texel.y < 0 || texel.x >= grey.width || texel.y >= grey.height) return;
        std::uint8_t& level = grey.samples<std::uint8_t>()[std::size_t(texel.y) * grey.width + texel.x];
        if (level == 0) return;
        weight += std::exchange(level, 0);
        sum += glm::dvec2(texel);
        texels.push_back(texel);
    };
    take(seed);
    for (std::size_t next = 0; next < texels.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
        for (int around = 0; around < 9; ++around) take(texels[next] + glm::ivec2(around % 3 - 1, around / 3 - 1));
    }
    const glm::dvec2 middle = sum / static_cast<double>(texels.size());
    return {std::ranges::min(texels, {}, [&](glm::dvec2 texel) { return glm::distance2(texel, middle); }), weight};
}

}  // namespace

std::vector<Blot> heaviestBlots(Image grey, std::size_t count) {
    std::vector<Blot> blots;
    double total = 0;
    const std::span levels = grey.samples<std::uint8_t>();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (levels[i] != 0) total += blots.emplace_back(takeBlot(grey, {i % grey.width, i / grey.width})).weight;
    }
    std::ranges::stable_sort(blots, std::greater(), &Blot::weight);
    blots.resize(std::min(count, blots.size()));
    for (Blot& blot : blots) blot.weight /= total;
    return blots;
}

}  // namespace tbn
