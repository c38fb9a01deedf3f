#include "renderer/maps/reading.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "renderer/image/color.hpp"
#include "renderer/maps/height.hpp"

namespace tbn {
namespace {

/// A transfer function as straight pieces, exact at every 8-bit level.
class Curve {
public:
    explicit Curve(float (*function)(float)) {
        for (std::size_t i = 0; i < values_.size(); ++i) values_[i] = function(static_cast<float>(i) / pieces);
    }

    void applyToColors(std::span<glm::vec4> texels) const {
        for (glm::vec4& texel : texels) texel = {at(texel.r), at(texel.g), at(texel.b), texel.a};
    }

private:
    static constexpr int pieces = 255 * 16;

    [[nodiscard]] float at(float value) const {
        const float place = std::min(1.0f, std::max(0.0f, value)) * pieces;
        const int piece = static_cast<int>(place);
        return values_[piece] + (values_[piece + 1] - values_[piece]) * (place - static_cast<float>(piece));
    }

    std::array<float, pieces + 2> values_{};
};

void decodeSrgb(std::span<glm::vec4> texels) {
    static const Curve curve(linearFromSrgb);
    curve.applyToColors(texels);
}

void encodeSrgb(std::span<glm::vec4> texels) {
    static const Curve curve(srgbFromLinear);
    curve.applyToColors(texels);
}

/// normal = texel * scale + offset
struct Range {
    glm::vec4 scale;
    glm::vec4 offset;
};

Range rangeOf(const MapReading& reading) {
    const glm::vec4 signs(1, reading.green == Green::DirectX ? -1 : 1, 1, 1);
    if (reading.encoding == Encoding::Signed) return {signs, glm::vec4(0)};
    return {signs * glm::vec4(2, 2, 2, 1), signs * glm::vec4(-1, -1, -1, 0)};
}

template <typename T>
Image withGreenInverted(const Image& image) {
    Image result(image.width, image.height, image.channels, image.depth);
    const std::size_t stride = std::size_t(image.width) * image.channels;
    std::vector<T> mask(stride);
    for (std::size_t i = 1; i < stride; i += image.channels) mask[i] = static_cast<T>(~0U);
    parallelFor(image.height, 64, [&](std::size_t y) {
        std::transform(mask.begin(), mask.end(), &image.samples<T>()[y * stride], &result.samples<T>()[y * stride],
                       std::bit_xor());
    });
    return result;
}

template <typename Enum, std::size_t N>
std::string_view pick(Enum value, const char* const (&names)[N]) {
    return names[static_cast<std::size_t>(value)];
}

}  // namespace

std::string_view nameOf(MapKind kind) {
    return pick(kind, {"tangent-space", "object-space", "height", "other"});
}

std::string_view nameOf(Green green) {
    return pick(green, {"opengl", "directx"});
}

std::string_view nameOf(Encoding encoding) {
    return pick(encoding, {"linear", "srgb", "darkened", "signed"});
}

std::string_view nameOf(Packing packing) {
    return pick(packing, {"rgb", "rg", "ag"});
}

void decodeNormals(std::span<glm::vec4> texels, const MapReading& reading) {
    if (reading.encoding == Encoding::Srgb) decodeSrgb(texels);
    if (reading.encoding == Encoding::Darkened) encodeSrgb(texels);
    if (reading.packing == Packing::Ag) {
        for (glm::vec4& texel : texels) texel = {texel.a, texel.g, 0, 1};
    }
    const Range range = rangeOf(reading);
    for (glm::vec4& texel : texels) texel = texel * range.scale + range.offset;
    if (reading.packing == Packing::Rgb) return;
    for (glm::vec4& normal : texels) {
        normal.z = std::sqrt(std::max(0.0f, 1 - normal.x * normal.x - normal.y * normal.y));
    }
}

void encodeNormals(std::span<glm::vec4> normals, const MapReading& writing) {
    const Range range = rangeOf(writing);
    for (glm::vec4& normal : normals) normal = (normal - range.offset) / range.scale;
    if (writing.packing != Packing::Rgb) {
        for (glm::vec4& texel : normals) {
            texel = writing.packing == Packing::Rg ? glm::vec4(texel.r, texel.g, 0, texel.a)
                                                   : glm::vec4(1, texel.g, 1, texel.r);
        }
    }
    if (writing.encoding == Encoding::Srgb) encodeSrgb(normals);
    if (writing.encoding == Encoding::Darkened) decodeSrgb(normals);
}

Image rewrittenMap(const Image& image, const MapReading& from, const MapReading& to) {
    if (image.channels >= 3 && from.encoding == to.encoding && from.packing == to.packing) {
        if (from.green == to.green) return image;
        if (from.encoding == Encoding::Linear && image.depth == Depth::U8)
            return withGreenInverted<std::uint8_t>(image);
        if (from.encoding == Encoding::Linear && image.depth == Depth::U16)
            return withGreenInverted<std::uint16_t>(image);
    }
    return rewrittenMap(image, from, to, [](int, std::span<glm::vec4>) {});
}

Image plainNormalMap(const Image& image, const MapReading& reading) {
    return reading.kind == MapKind::Height ? normalsFromHeight(image, 1) : rewrittenMap(image, reading, {});
}

}  // namespace tbn
