#include "renderer/geometry/uv_raster.hpp"

#include <random>

#include <gtest/gtest.h>

#include "renderer/geometry/padding.hpp"
#include "tests/geometry/shapes.hpp"

namespace tbn::test {
namespace {

/// The triangle at the bottom left texel of an 8 x 8 image.
std::uint32_t winner(const std::vector<UvTriangle>& triangles, const std::vector<bool>& givesWay = {}) {
    std::vector<SurfacePoint> row(8);
    UvRaster(triangles, {8, 8}, givesWay).sampleRow(7, {0.5f, 0.5f}, row);
    return row[0].triangle;
}

TEST(UvRaster, EverySampleOfAFullLayoutFindsItsOwnUv) {
    const glm::ivec2 size(24, 18);
    for (const glm::vec2 shift : {glm::vec2(0, 0), glm::vec2(0.3f, -0.45f), glm::vec2(-7, 3)}) {
        std::vector<UvTriangle> triangles = uvTriangles(makeQuad({6, 6}), 0, {1, 0, 0, 0, 1, 0, shift.x, shift.y, 1});
        const UvRaster raster(triangles, size);
        std::vector<SurfacePoint> row(size.x);
        for (int y = 0; y < size.y; ++y) {
            raster.sampleRow(y, {0.25f, 0.75f}, row);
            for (int x = 0; x < size.x; ++x) {
                ASSERT_TRUE(row[x]) << x << ", " << y;
                const glm::vec2 uv = glm::fract(row[x].mix(triangles[row[x].triangle]));
                EXPECT_LT(glm::distance(uv, glm::vec2(x + 0.25, size.y - y - 0.75) / glm::vec2(size)), 1e-5f);
            }
        }
    }
}

TEST(UvRaster, OverlapsGoToTheHomeSquareThenTheUnmirroredThenTheFirst) {
    const UvTriangle plain{{{0, 0}, {1, 0}, {0, 1}}};
    const UvTriangle mirrored{{{0, 0}, {0, 1}, {1, 0}}};
    const UvTriangle shifted{{{1, 0}, {2, 0}, {1, 1}}};
    EXPECT_EQ(winner({plain, plain}), 0U);
    EXPECT_EQ(winner({mirrored, plain}), 1U);
    EXPECT_EQ(winner({shifted, mirrored}), 1U);
    EXPECT_EQ(winner({plain, shifted}, {true, false}), 1U);
}

TEST(UvRaster, AGutterIsSharedBetweenTheNearestIslandsAsFarAsTheMargin) {
    const std::vector<UvTriangle> islands = {{{{0, 0.5f}, {0.3f, 0}, {0.3f, 1}}},
                                             {{{0.5f, 0}, {0.7f, 0.5f}, {0.5f, 1}}}};
    const UvRaster raster(islands, {10, 9});
    std::vector<SurfacePoint> row(10);
    raster.sampleRow(4, {0.5f, 0.5f}, row);
    raster.extendRow(4, {0.5f, 0.5f}, row);
    EXPECT_FALSE(row[2].outside());
    for (const std::uint32_t island : {0, 1}) {
        ASSERT_EQ(row[3 + island].triangle, island);
        EXPECT_TRUE(row[3 + island].outside());
        EXPECT_NEAR(row[3 + island].mix(islands[island]).x, 0.35 + 0.1 * island, 1e-6);
    }
    EXPECT_FALSE(row[9]);
}

TEST(UvRaster, UvsWithNoAreaOrNoValueCoverNothing) {
    EXPECT_EQ(
        winner({{{{0, 0}, {0.5f, 0.5f}, {1, 1}}}, {{{0, 0}, {NAN, 0}, {0, 1}}}, {{{0, 0}, {1e30f, 0}, {0, 1e30f}}}}),
        SurfacePoint::none);
}

TEST(Padding, EachTexelInReachCopiesTheNearestCoveredOne) {
    const glm::ivec2 size(23, 17);
    const auto distance = [&](int a, int b) { return std::hypot(a % size.x - b % size.x, a / size.x - b / size.x); };
    for (unsigned seed = 0; seed < 10; ++seed) {
        std::mt19937 random(seed);
        std::vector<std::uint8_t> covered(size.x * size.y);
        for (unsigned i = 0; i < seed * seed; ++i) covered[random() % covered.size()] = 1;
        std::vector<int> sources(covered.size(), -1);
        padIslands(covered, size, 6,
                   [&](glm::ivec2 to, glm::ivec2 from) { sources[to.y * size.x + to.x] = from.y * size.x + from.x; });

        for (int texel = 0; texel < std::ssize(covered); ++texel) {
            double nearest = INFINITY;
            for (int other = 0; other < std::ssize(covered); ++other) {
                if (covered[other] != 0) nearest = std::min(nearest, distance(texel, other));
            }
            ASSERT_EQ(sources[texel] >= 0, nearest > 0 && nearest <= 6);
            if (sources[texel] < 0) continue;
            EXPECT_TRUE(covered[sources[texel]]);
            EXPECT_DOUBLE_EQ(distance(texel, sources[texel]), nearest);
        }
    }
}

}  // namespace
}  // namespace tbn::test
