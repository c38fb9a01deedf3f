#include "renderer/image/mipmaps.hpp"

#include <gtest/gtest.h>

#include "renderer/image/color.hpp"
#include "tests/image/noise.hpp"

namespace tbn::test {
namespace {

glm::dvec4 meanLight(const Image& image, Transfer transfer) {
    glm::dvec4 sum(0);
    for (int i = 0; i < image.width * image.height; ++i) {
        glm::vec4 texel = image.pixel(i % image.width, i / image.width);
        for (int c = 0; c < 3 && transfer == Transfer::Srgb && image.depth != Depth::F32; ++c)
            texel[c] = linearFromSrgb(texel[c]);
        sum += texel;
    }
    return sum / double(image.width * image.height);
}

TEST(Mipmaps, SizesHalveDownToOneTexel) {
    std::vector<std::pair<int, int>> sizes;
    for (const Image& level : smallerLevels(Image(20, 5, 3, Depth::U8), Transfer::Linear))
        sizes.emplace_back(level.width, level.height);
    EXPECT_EQ(sizes, (std::vector<std::pair<int, int>>{{10, 2}, {5, 1}, {2, 1}, {1, 1}}));
    EXPECT_TRUE(smallerLevels(Image(1, 1, 3, Depth::U8), Transfer::Linear).empty());
}

TEST(Mipmaps, EveryLevelKeepsTheMeanLight) {
    for (int seed = 0; seed < 48; ++seed) {
        const Depth depth = std::array{Depth::U8, Depth::U16, Depth::F32}[seed % 3];
        const Transfer transfer = seed % 8 < 4 ? Transfer::Linear : Transfer::Srgb;
        const Image image =
            noiseImage(seed < 24 ? glm::ivec2(16, 8) : glm::ivec2(seed - 21, 7), 1 + seed % 4, depth, seed);
        for (const Image& level : smallerLevels(image, transfer)) {
            const glm::dvec4 drift = meanLight(level, transfer) - meanLight(image, transfer);
            for (int c = 0; c < 4; ++c) EXPECT_NEAR(drift[c], 0, depth == Depth::U8 ? 0.008 : 1e-4) << seed;
        }
    }
}

TEST(Mipmaps, EverySrgbLevelSurvivesUnchanged) {
    for (int level = 0; level < 256; ++level) {
        Image image(6, 6, 1, Depth::U8);
        image.bytes.assign(36, static_cast<std::byte>(level));
        EXPECT_EQ(std::to_integer<int>(smallerLevels(image, Transfer::Srgb).back().bytes[0]), level);
    }
}

TEST(Mipmaps, EachTexelAveragesTheFourThatItCovers) {
    Image image(4, 4, 2, Depth::U8);
    image.setPixel(2, 0, glm::vec4(1));
    image.setPixel(3, 1, glm::vec4(1));
    const Image half = smallerLevels(image, Transfer::Srgb).front();
    EXPECT_NEAR(half.pixel(1, 0).r, 188.0 / 255, 0.004);  // Half the light.
    EXPECT_NEAR(half.pixel(1, 0).a, 0.5, 0.004);
    EXPECT_EQ(half.pixel(0, 0).r + half.pixel(0, 1).r + half.pixel(1, 1).r, 0);
}

}  // namespace
}  // namespace tbn::test
