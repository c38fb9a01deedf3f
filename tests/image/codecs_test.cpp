#include "renderer/image/codecs.hpp"

#include <cstring>
#include <map>

#include <gmock/gmock.h>
#include <stb_image.h>

#include "renderer/base/text.hpp"
#include "tests/image/encoders.hpp"
#include "tests/image/noise.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr glm::ivec2 oddSize(37, 21);

Image decoded(const Bytes& file) {
    return decodeImage(file, "picture");
}

std::string refusal(std::string_view text) {
    return errorOf([&] { return decodeImage(std::as_bytes(std::span(text)), "picture"); });
}

float largestDifference(const Image& a, const Image& b) {
    float largest = 0;
    for (int i = 0; i < a.width * a.height; ++i) {
        const glm::vec4 difference = a.pixel(i % a.width, i / a.width) - b.pixel(i % a.width, i / a.width);
        for (int channel = 0; channel < 4; ++channel) largest = std::max(largest, std::abs(difference[channel]));
    }
    return largest;
}

std::map<std::string, Bytes> oneOfEachFormat() {
    const Image rgb = noiseImage({36, 21}, 3, Depth::U8);
    const Image floats = noiseImage(oddSize, 3, Depth::F32);
    return {{"png", pngOf(rgb)},          {"jpeg", jpegOf(rgb)}, {"tga", tgaOf(rgb, false)},
            {"rle", tgaOf(rgb, true)},    {"bmp", bmpOf(rgb)},   {"psd", psdOf(rgb)},
            {"hdr", hdrOf(floats)},       {"webp", webpOf(rgb)}, {"tiff", tiffOf(rgb, TiffLayout::Strips)},
            {"exr", exrOf(floats, "RGB")}};
}

TEST(Png, EveryFilterChannelCountAndDepthIsReadExactly) {
    for (int seed = 0; seed < 40; ++seed) {
        const glm::ivec2 size(1 + seed * 7 % 23, 1 + seed * 5 % 13);
        const Image image = noiseImage(size, 1 + seed % 4, seed % 8 < 4 ? Depth::U8 : Depth::U16, seed);
        EXPECT_TRUE(decoded(pngOf(image, seed)) == image) << seed;
    }
}

TEST(Png, DamagedMetadataIsPassedOver) {
    const Image image = noiseImage(oddSize, 3, Depth::U8);
    Bytes file = pngOf(image);
    const auto chunk = std::as_bytes(std::span(std::string_view("\0\0\0\2iCCPxxcrc!", 14)));
    file.insert(file.begin() + 33, chunk.begin(), chunk.end());  // After the header.
    EXPECT_TRUE(decoded(file) == image);
}

TEST(Png, AnotherDecoderReadsWhatIsWritten) {
    for (int variant = 0; variant < 8; ++variant) {
        const Image image = noiseImage(variant < 7 ? oddSize : glm::ivec2(300, 500), 1 + variant % 4,
                                       variant < 4 ? Depth::U8 : Depth::U16);
        const Bytes file = encodePng(image);
        EXPECT_TRUE(decoded(file) == image);  // Unlike stb_image, this verifies the checksum.
        Image read(image.width, image.height, image.channels, Depth::U16);
        std::uint16_t* samples =
            stbi_load_16_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), int(file.size()), &read.width,
                                     &read.height, &read.channels, 0);
        ASSERT_NE(samples, nullptr);
        std::memcpy(read.bytes.data(), samples, read.bytes.size());
        stbi_image_free(samples);
        EXPECT_TRUE(read == converted(image, image.channels, Depth::U16)) << variant;
    }
}

TEST(Png, FloatsAreWrittenWithSixteenLinearBits) {
    Image ramp(256, 1, 1, Depth::F32);
    for (int x = 0; x < 256; ++x) ramp.setPixel(x, 0, glm::vec4(0.5f + float(x) / 30000));
    const Image read = decoded(encodePng(ramp));
    EXPECT_EQ(read.depth, Depth::U16);
    EXPECT_LT(largestDifference(read, ramp), 1e-5f);
}

TEST(Codecs, LosslessFormatsAreReadExactly) {
    const Image rgb = noiseImage(oddSize, 3, Depth::U8);
    const Image grey = noiseImage(oddSize, 1, Depth::U8);
    EXPECT_TRUE(decoded(tgaOf(rgb, false)) == rgb);
    EXPECT_TRUE(decoded(tgaOf(grey, true)) == grey);
    EXPECT_TRUE(decoded(bmpOf(rgb)) == rgb);
    EXPECT_TRUE(decoded(webpOf(rgb)) == rgb);
    for (const Depth depth : {Depth::U8, Depth::U16}) {
        const Image layers = noiseImage(oddSize, 3, depth);
        EXPECT_TRUE(decoded(psdOf(layers)) == converted(layers, 4, depth));
    }
}

TEST(Codecs, TiffKeepsItsDepthInEveryLayout) {
    for (const TiffLayout layout : {TiffLayout::Strips, TiffLayout::Tiles, TiffLayout::Planes}) {
        for (const auto& [channels, depth] :
             {std::pair(1, Depth::U16), {3, Depth::U8}, {3, Depth::F32}, {4, Depth::U16}}) {
            const Image image = noiseImage(oddSize, channels, depth);
            EXPECT_TRUE(decoded(tiffOf(image, layout)) == image) << int(layout) << ' ' << channels;
        }
    }
}

TEST(Codecs, ExrFindsItsChannelsByName) {
    for (const auto& [channels, layer] : {std::pair("RGBA", ""), {"Y", ""}, {"XYZ", "View.Normal."}, {"V", ""}}) {
        const Image image = noiseImage(oddSize, int(std::strlen(channels)), Depth::F32);
        EXPECT_TRUE(decoded(exrOf(image, channels, layer)) == image) << channels;
    }
}

TEST(Codecs, LossyFormatsAreClose) {
    const Image rgb = noiseImage(oddSize, 3, Depth::U8);
    EXPECT_LT(largestDifference(decoded(jpegOf(rgb)), rgb), 0.025f);
    const Image floats = noiseImage(oddSize, 3, Depth::F32);
    EXPECT_LT(largestDifference(decoded(hdrOf(floats)), floats), 0.005f);
}

TEST(Codecs, EveryCutFileIsRefusedByName) {
    for (const auto& [format, file] : oneOfEachFormat()) {
        for (std::size_t cut = 0; cut < 30; ++cut) {
            const auto start = std::span(file).first(cut < 15 ? cut * file.size() / 15 : 3 * cut - 44);
            EXPECT_THAT(errorOf([&] { return decodeImage(start, "picture"); }), HasSubstr("picture: "))
                << format << cut;
        }
    }
}

TEST(Codecs, DamagedFilesGiveAnErrorOrAWholeImage) {
    std::mt19937 random(5);
    for (const auto& [format, file] : oneOfEachFormat()) {
        for (int round = 0; round < 25; ++round) {
            Bytes damaged = file;
            damaged[random() % damaged.size()] = static_cast<std::byte>(random());
            static_cast<void>(errorOf([&] {
                const Image image = decoded(damaged);
                EXPECT_EQ(image.bytes.size(), image.rowBytes() * image.height);
            }));
        }
    }
}

TEST(Codecs, ImagesPastTheLimitAreRefused) {
    const Image wide(limits::textureSide + 1, 1, 3, Depth::U8);
    Bytes exr = exrOf(Image(8, 8, 1, Depth::F32), "Y");
    exr.at(asText(exr).find("dataWindow") + 31) = std::byte{1};  // The third byte of its right edge.
    for (const Bytes& file :
         {pngOf(wide), jpegOf(wide), tgaOf(wide, true), bmpOf(wide), tiffOf(wide, TiffLayout::Strips), exr}) {
        EXPECT_THAT(errorOf([&] { return decoded(file); }), HasSubstr("16384"));
    }
}

TEST(Codecs, OtherFilesAreRefusedWithTheirCause) {
    EXPECT_THAT(refusal("DDS |"), AllOf(HasSubstr("DDS"), HasSubstr("PNG")));
    EXPECT_THAT(refusal("\xABKTX 20\xBB\r\n"), HasSubstr("KTX2"));
    EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1"), HasSubstr("git lfs pull"));
    EXPECT_THAT(refusal(""), HasSubstr("empty"));
    EXPECT_THAT(refusal("<html>Not found</html>"), HasSubstr("not a PNG"));
    EXPECT_TRUE(hasImageExtension("Wall.KTX2"));
    EXPECT_FALSE(hasImageExtension("wall.obj"));
}

}  // namespace
}  // namespace tbn::test
