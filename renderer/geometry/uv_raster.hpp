#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/mat3x3.hpp>

#include "renderer/base/parallel.hpp"
#include "renderer/geometry/mesh.hpp"

namespace tbn {

/// A place on a triangle.
struct SurfacePoint {
    static constexpr std::uint32_t none = ~0U;

    std::uint32_t triangle = none;
    glm::vec3 weights{0};  ///< Barycentric, one for each corner.

    explicit operator bool() const { return triangle != none; }

    /// Whether it lies past an edge, on the triangle's plane.
    [[nodiscard]] bool outside() const { return std::min({weights.x, weights.y, weights.z}) < -1e-8f; }

    /// A value given at the triangle's corners, interpolated to here.
    template <typename T>
    [[nodiscard]] T mix(const std::array<T, 3>& corners) const {
        return corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z;
    }
};

using UvTriangle = std::array<glm::vec2, 3>;

/// Each triangle's corners in a texture. `textureFromUv` acts on (u, v, 1). The mesh needs the UV set.
[[nodiscard]] std::vector<UvTriangle> uvTriangles(const Mesh& mesh, int uvSet,
                                                  const glm::mat3& textureFromUv = glm::mat3(1));

/// Finds the triangle under each texel of an image whose top row comes first. The image repeats outside 0..1.
/// Where triangles overlap, one inside 0..1 wins, then one that is not mirrored, then the first.
class UvRaster {
public:
    /// Enough for every sample of every texel that bilinear filtering reads at an island's border.
    static constexpr double marginTexels = 1.5;

    /// `givesWay` may flag, for each triangle, those that lose to all others.
    UvRaster(std::span<const UvTriangle> triangles, glm::ivec2 size, const std::vector<bool>& givesWay = {});

    /// Fills `points`, one for each texel of row `y`. `withinTexel` runs from (0, 0) at a texel's top left to (1, 1).
    void sampleRow(int y, glm::vec2 withinTexel, std::span<SurfacePoint> points) const;

    /// Gives the points that sampleRow left vacant to the nearest triangle within `marginTexels`, as if it went on.
    void extendRow(int y, glm::vec2 withinTexel, std::span<SurfacePoint> points) const;

    /// Calls `body(x, y, point)` for each texel whose centre is on a triangle, on all cores.
    template <typename Body>
    void forEachTexel(const Body& body) const {
        parallelFor(size_.y, 4, [&](int y) {
            std::vector<SurfacePoint> points(size_.x);
            sampleRow(y, glm::vec2(0.5f), points);
            for (int x = 0; x < size_.x; ++x) {
                if (points[x]) body(x, y, points[x]);
            }
        });
    }

private:
    struct Placed {
        std::uint32_t triangle;
        int rank;  ///< The lowest wins.
        std::array<glm::dvec2, 3> cornersTexels;
    };

    void place(std::uint32_t triangle, const UvTriangle& uvs, bool givesWay);

    glm::ivec2 size_;
    std::vector<Placed> placed_;
    /// For each band of rows, the entries of `placed_` that reach it.
    std::vector<std::vector<std::uint32_t>> bands_;
};

}  // namespace tbn
