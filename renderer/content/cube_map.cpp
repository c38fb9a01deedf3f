#include "renderer/content/cube_map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

namespace tbn {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// For each face: where its columns grow, where its rows grow, and its centre.
const std::array<glm::mat3, 6> faceAxes{
    glm::mat3{0, 0, -1, 0, -1, 0, 1, 0, 0}, glm::mat3{0, 0, 1, 0, -1, 0, -1, 0, 0},
    glm::mat3{1, 0, 0, 0, 0, 1, 0, 1, 0},   glm::mat3{1, 0, 0, 0, 0, -1, 0, -1, 0},
    glm::mat3{1, 0, 0, 0, -1, 0, 0, 0, 1},  glm::mat3{-1, 0, 0, 0, -1, 0, 0, 0, -1}};

struct LobeSample {
    glm::vec3 direction;  ///< About +Z.
    const CubeMap* level = nullptr;
};

/// Directions spread like the GGX lobe seen head on, each reading a level as coarse as the gap to its neighbours
/// (Krivanek and Colbert 2008).
std::vector<LobeSample> lobeSamples(float alpha, int count, const std::vector<CubeMap>& levels) {
    std::vector<LobeSample> samples;
    for (int i = 0; i < count; ++i) {
        const float share = (float(i) + 0.5f) / float(count);
        const float cosSquared = (1 - share) / (1 + (alpha * alpha - 1) * share);
        const float z = 2 * cosSquared - 1;
        if (z <= 0) continue;
        const float turn = 2 * pi * std::numbers::phi_v<float> * float(i);
        const float radius = std::sqrt(1 - z * z);
        const float root = alpha / (cosSquared * (alpha * alpha - 1) + 1);
        const float solidAngle = 4 * pi / (root * root * float(count));
        const float width = std::max(4.0f, std::sqrt(4 * pi / (6 * solidAngle)));
        const auto level = std::ranges::find_if(levels, [&](const CubeMap& cube) { return float(cube.size) <= width; });
        samples.push_back({{radius * std::cos(turn), radius * std::sin(turn), z}, &*level});
    }
    return samples;
}

glm::vec3 gather(const std::vector<LobeSample>& samples, glm::vec3 centre) {
    const glm::vec3 z = glm::normalize(centre);
    const glm::vec3 x = glm::normalize(glm::cross({0, 1, 0}, z));  // No texel's centre is on the axis.
    const glm::mat3 cubeFromLobe(x, glm::cross(z, x), z);
    glm::vec3 sum(0);
    float weight = 0;
    for (const LobeSample& sample : samples) {
        sum += sample.level->sample(cubeFromLobe * sample.direction) * sample.direction.z;
        weight += sample.direction.z;
    }
    return sum / weight;
}

}  // namespace

glm::vec3 CubeMap::direction(int face, int x, int y) const {
    return faceAxes[face] * glm::vec3((2.0f * glm::vec2(x, y) + 1.0f) / float(size) - 1.0f, 1);
}

glm::vec3 CubeMap::sample(glm::vec3 direction) const {
    const glm::vec3 reach = glm::abs(direction);
    const float major = std::max({reach.x, reach.y, reach.z});
    const int face = major == reach.x   ? int(direction.x < 0)
                     : major == reach.y ? 2 + int(direction.y < 0)
                                        : 4 + int(direction.z < 0);
    const glm::vec2 onFace(glm::dot(direction, faceAxes[face][0]), glm::dot(direction, faceAxes[face][1]));
    const float half = 0.5f * float(size);
    const glm::vec2 at(std::clamp(onFace.x * half / major + half - 0.5f, 0.0f, float(size - 1)),
                       std::clamp(onFace.y * half / major + half - 0.5f, 0.0f, float(size - 1)));
    const glm::ivec2 low(at);
    const glm::ivec2 high = glm::min(low + 1, size - 1);
    const glm::vec2 t = at - glm::vec2(low);
    return glm::mix(glm::mix(this->at(face, low.x, low.y), this->at(face, high.x, low.y), t.x),
                    glm::mix(this->at(face, low.x, high.y), this->at(face, high.x, high.y), t.x), t.y);
}

std::vector<CubeMap> withSmallerLevels(CubeMap cube) {
    std::vector<CubeMap> levels;
    levels.push_back(std::move(cube));
    while (levels.back().size > 1) {
        // The centre of a texel is the corner of four in the level above, so this averages them.
        levels.push_back(makeCube(levels.back().size / 2, [&](glm::vec3 d) { return levels.back().sample(d); }));
    }
    return levels;
}

std::vector<CubeMap> glossyLevels(const std::vector<CubeMap>& levels) {
    std::vector<CubeMap> glossy;
    for (int size = 64; size >= 4; size /= 2) {
        const std::vector<LobeSample> samples = lobeSamples(4.0f / float(size), std::max(16, 1024 / size), levels);
        glossy.push_back(makeCube(size, [&](glm::vec3 direction) { return gather(samples, direction); }));
    }
    return glossy;
}

Harmonics irradianceHarmonics(const CubeMap& cube) {
    // Each is the square of the basis function's constant, times 4 pi, times the band's share of a cosine lobe.
    constexpr std::array<float, 9> scales{1, 2, 2, 2, 15 / 4.0f, 15 / 4.0f, 15 / 4.0f, 5 / 16.0f, 15 / 16.0f};
    Harmonics sums{};
    float total = 0;
    for (int i = 0; i < 6 * cube.size * cube.size; ++i) {
        const glm::vec3 through = cube.direction(i / (cube.size * cube.size), i % cube.size, i / cube.size % cube.size);
        const float inverse = 1 / glm::length(through);
        const float solidAngle = inverse * inverse * inverse;
        const glm::vec3 n = through * glm::vec3(inverse, inverse, -inverse);
        const std::array<float, 9> basis{
            1, n.x, n.y, n.z, n.x * n.y, n.y * n.z, n.z * n.x, 3 * n.z * n.z - 1, n.x * n.x - n.y * n.y};
        for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += cube.texels[i] * (solidAngle * basis[k]);
        total += solidAngle;
    }
    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] *= scales[k] / total;
    return sums;
}

}  // namespace tbn
