#include "renderer/maps/classify.hpp"

#include <gtest/gtest.h>

#include "renderer/image/codecs.hpp"
#include "renderer/image/color.hpp"
#include "renderer/image/mipmaps.hpp"
#include "renderer/maps/height.hpp"
#include "tests/image/noise.hpp"
#include "tests/maps/surfaces.hpp"

namespace tbn::test {
namespace {

struct Score {
    int right = 0;
    int wrong = 0;
    int total = 0;

    void add(const Image& map, Green green) {
        const MapVerdict verdict = classifyMap(map);
        ++total;
        if (verdict.greenDecided) ++(verdict.reading.green == green ? right : wrong);
    }
};

Image asRg(const Image& map) {
    return recolored(map, [](glm::vec4 c) { return glm::vec4(c.r, c.g, 0, 1); });
}

Image asAg(const Image& map) {
    return recolored(
        map, [](glm::vec4 c) { return glm::vec4(1, c.g, 1, c.r); }, 4);
}

TEST(Green, ProceduralMapsAreDecidedCleanCompressedAndShrunk) {
    Score score;
    for (unsigned seed = 0; seed < 15; ++seed) {
        const Image up = normalMapOf(randomSurface(seed), 192);
        for (const auto& [map, green] : {std::pair(up, Green::OpenGl), {greenFlipped(up), Green::DirectX}}) {
            score.add(map, green);
            score.add(afterJpeg(map, 80, false), green);
            score.add(afterJpeg(map, 75, true), green);
            score.add(smallerLevels(map, Transfer::Linear).front(), green);
        }
    }
    EXPECT_EQ(score.wrong, 0);
    EXPECT_GE(score.right, 0.95 * score.total);
}

TEST(Green, SampleMapsLabelledByNameAndTheirTwinsAreDecided) {
    if (sampleData().empty()) GTEST_SKIP() << "needs the sample data";
    Score score;
    for (const auto& [folder, green, other] :
         {std::tuple("opengl", Green::OpenGl, Green::DirectX), {"directx", Green::DirectX, Green::OpenGl}}) {
        for (const Path& path : listFolder(sampleData() / "normal-maps" / folder)) {
            const Image map = readImage(path);
            const std::string name = path.filename().string();
            EXPECT_EQ(classifyMap(srgbEncoded(map)).reading.encoding, Encoding::Srgb) << name;
            EXPECT_EQ(classifyMap(asRg(map)).reading.packing, Packing::Rg) << name;
            EXPECT_EQ(classifyMap(asAg(map)).reading.packing, Packing::Ag) << name;
            if (name.find("_nor_") == std::string::npos && name.find("_Normal") == std::string::npos) continue;
            score.add(map, green);
            score.add(greenFlipped(map), other);
        }
    }
    EXPECT_EQ(score.total, 40);
    EXPECT_EQ(score.wrong, 0);
    EXPECT_GE(score.right, 38);
}

TEST(Green, MapsWithoutEvidenceAreUndecided) {
    const Image flat = normalMapOf([](glm::vec2) { return 0.0f; });
    const Image ridges = normalMapOf([](glm::vec2 at) { return 0.01f * std::sin(50 * at.y); });
    std::vector<Image> maps{flat, ridges, afterJpeg(ridges, 60, true), normalMapOf(dome, 1)};
    for (unsigned seed = 0; seed < 10; ++seed) {
        maps.push_back(recolored(noiseImage({128, 128}, 3, Depth::U8, seed),
                                 [](glm::vec4 c) { return glm::vec4(0.47f + 0.06f * glm::vec2(c), 1, 1); }));
    }
    for (const Image& map : maps) {
        const MapVerdict verdict = classifyMap(map);
        EXPECT_EQ(verdict.reading, MapReading());
        EXPECT_FALSE(verdict.greenDecided);
        EXPECT_LT(verdict.confidence, 0.5f);
    }
}

TEST(Green, ADiagonalGrainThatJpegLeftOnlyInBrightnessIsNotMisread) {
    Score score;
    for (const float waves : {150.0f, 220.0f, 300.0f}) {
        for (const float sign : {1.0f, -1.0f}) {
            const Image up =
                normalMapOf([&](glm::vec2 at) { return 0.2f / waves * std::sin(waves * (at.x + sign * at.y)); });
            score.add(afterJpeg(up, 70, true), Green::OpenGl);
            score.add(afterJpeg(greenFlipped(up), 70, true), Green::DirectX);
        }
    }
    EXPECT_EQ(score.wrong, 0);
}

TEST(Green, OneSmallBumpInALargeFlatMapIsFound) {
    const auto bump = [](glm::vec2 at) { return dome(20.0f * (at - glm::vec2(0.8f, 0.3f))) / 20; };
    const MapVerdict verdict = classifyMap(greenFlipped(normalMapOf(bump, 1100)));
    EXPECT_TRUE(verdict.greenDecided);
    EXPECT_EQ(verdict.reading.green, Green::DirectX);
}

TEST(Green, ExchangedRedAndGreenAreNoticedAndNotGuessedAt) {
    const MapVerdict verdict =
        classifyMap(recolored(normalMapOf(randomSurface(0)), [](glm::vec4 c) { return glm::vec4(c.g, c.r, c.b, 1); }));
    EXPECT_TRUE(verdict.slopes.axesSwapped);
    EXPECT_FALSE(verdict.greenDecided);
}

TEST(Classify, EachStorageOfADomeIsRecognisedAndUndone) {
    const Image plain = normalMapOf(dome, 128, Depth::U16);
    const Image darkened = recolored(
        plain, [](glm::vec4 c) { return glm::vec4(linearFromSrgb(c.r), linearFromSrgb(c.g), linearFromSrgb(c.b), 1); });
    const Image floats = recolored(converted(plain, 3, Depth::F32), [](glm::vec4 c) { return 2.0f * c - 1.0f; });
    const std::vector<std::pair<Image, MapReading>> cases{
        {plain, {}},
        {greenFlipped(plain), {.green = Green::DirectX}},
        {srgbEncoded(greenFlipped(plain)), {.green = Green::DirectX, .encoding = Encoding::Srgb}},
        {darkened, {.encoding = Encoding::Darkened}},
        {floats, {.encoding = Encoding::Signed}},
        {asRg(plain), {.packing = Packing::Rg}},
        {recolored(plain, [](glm::vec4 c) { return glm::vec4(c.r, c.g, 1, 1); }), {.packing = Packing::Rg}},
        {asAg(greenFlipped(plain)), {.green = Green::DirectX, .packing = Packing::Ag}},
        {recolored(
             plain, [](glm::vec4 c) { return glm::vec4(c.g, c.g, c.g, c.r); }, 4),
         {.packing = Packing::Ag}}};
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const auto& [stored, reading] = cases[i];
        EXPECT_EQ(classifyMap(stored).reading, reading) << i;
        EXPECT_LT(largestDegrees(plainNormalMap(stored, reading), plain), 0.05) << i;
    }
}

TEST(Classify, ObjectSpaceHeightsAndColoursAreToldApart) {
    EXPECT_EQ(classifyMap(bakedOnSphere(lumpy, MapKind::ObjectSpace)).reading, MapReading{MapKind::ObjectSpace});
    EXPECT_EQ(classifyMap(afterJpeg(bakedOnSphere(lumpy, MapKind::ObjectSpace), 85, true)).reading.kind,
              MapKind::ObjectSpace);
    EXPECT_EQ(classifyMap(bakedOnSphere(lumpy, MapKind::TangentSpace)).reading, MapReading());
    EXPECT_EQ(classifyMap(converted(greyMapOf(dome, 64, Depth::U8), 3, Depth::U8)).reading.kind, MapKind::Height);
    for (const glm::vec3 tint : {glm::vec3(0.6f, 0.3f, 0.2f), {0.3f, 0.5f, 0.9f}, {1, 0.6f, 0}, {0.1f, 0.1f, 0.6f}}) {
        const Image colors = recolored(noiseImage({64, 64}, 3, Depth::U8),
                                       [&](glm::vec4 c) { return glm::vec4(tint * (0.7f + 0.3f * c.r), 1); });
        EXPECT_EQ(classifyMap(colors).reading.kind, MapKind::Other) << tint.r;
    }
}

TEST(Classify, NoOtherSampleImageIsANormalMap) {
    if (sampleData().empty()) GTEST_SKIP() << "needs the sample data";
    for (const Path& path : listFolder(sampleData() / "other-images")) {
        const MapKind kind = classifyMap(readImage(path)).reading.kind;
        EXPECT_TRUE(kind == MapKind::Height || kind == MapKind::Other) << path;
    }
}

TEST(Classify, TexelsThatAreNotNumbersAreIgnored) {
    Image map = normalMapOf(randomSurface(0), 128, Depth::F32);
    for (int i = 0; i < 128; i += 16) map.setPixel(i, i, glm::vec4(i % 32 == 0 ? NAN : INFINITY));
    EXPECT_EQ(classifyMap(map).reading, MapReading());
}

TEST(Heights, BecomeTheNormalsOfThatSurfaceAtAnyResolution) {
    for (const int side : {128, 256}) {
        const Image heights = greyMapOf([](glm::vec2 at) { return dome(at) / (4 * reliefPerSide); }, side, Depth::U16);
        EXPECT_LT(largestDegrees(normalsFromHeight(heights, 4), normalMapOf(dome, side, Depth::U16)), 0.5);
    }
}

TEST(Heights, WrapAroundOnlyWhereTheImageTiles) {
    for (const Heights& heights : {Heights([](glm::vec2 at) { return at.x; }), Heights([](glm::vec2 at) {
                                       return 0.5f + 0.5f * std::cos(6.2832f * at.y + 0.3f);
                                   })}) {
        const Image expected = normalMapOf([&](glm::vec2 at) { return reliefPerSide * heights(at); }, 32, Depth::U16);
        EXPECT_LT(largestDegrees(plainNormalMap(greyMapOf(heights, 32, Depth::U16), {MapKind::Height}), expected), 0.1);
    }
}

}  // namespace
}  // namespace tbn::test
