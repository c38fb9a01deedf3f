#pragma once

#include <array>
#include <vector>

#include <glm/vec3.hpp>

#include "renderer/base/parallel.hpp"

namespace tbn {

/// Linear radiance on six square faces, in GL's order and orientation. Directions here are the cube's own: the
/// world's with Z negated, because a cube map is left-handed.
struct CubeMap {
    int size = 0;
    std::vector<glm::vec3> texels;

    [[nodiscard]] glm::vec3& at(int face, int x, int y) { return texels[(std::size_t(face) * size + y) * size + x]; }
    [[nodiscard]] const glm::vec3& at(int face, int x, int y) const {
        return texels[(std::size_t(face) * size + y) * size + x];
    }
    /// Through a texel's centre. Its largest component is 1 or -1.
    [[nodiscard]] glm::vec3 direction(int face, int x, int y) const;
    /// Bilinear, within one face.
    [[nodiscard]] glm::vec3 sample(glm::vec3 direction) const;
};

/// A cube whose texels are `radiance(direction)`.
template <typename Radiance>
[[nodiscard]] CubeMap makeCube(int size, const Radiance& radiance) {
    CubeMap cube{size, std::vector<glm::vec3>(std::size_t{6} * size * size)};
    parallelFor(6 * size, 4, [&](int row) {
        const int face = row / size;
        const int y = row % size;
        for (int x = 0; x < size; ++x) cube.at(face, x, y) = radiance(cube.direction(face, x, y));
    });
    return cube;
}

/// The cube and its halvings down to one texel a face. Its size must be a power of two.
[[nodiscard]] std::vector<CubeMap> withSmallerLevels(CubeMap cube);

/// The levels that are 64 to 4 texels wide, each blurred by the GGX lobe of alpha = 4 / its width.
[[nodiscard]] std::vector<CubeMap> glossyLevels(const std::vector<CubeMap>& levels);

/// Irradiance over pi, as weights for 1, x, y, z, xy, yz, zx, 3zz - 1 and xx - yy of a world-space normal.
using Harmonics = std::array<glm::vec3, 9>;
[[nodiscard]] Harmonics irradianceHarmonics(const CubeMap& cube);

}  // namespace tbn
