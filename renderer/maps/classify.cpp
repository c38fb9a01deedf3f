#include "renderer/maps/classify.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tbn {
namespace {

using Texels = std::vector<glm::vec4>;

template <typename Value>
float meanOf(const Texels& texels, const Value& value) {
    float sum = 0;
    for (const glm::vec4& texel : texels) sum += static_cast<float>(value(texel));
    return sum / static_cast<float>(texels.size());
}

bool isGrey(const Texels& texels) {
    return meanOf(texels, [](glm::vec4 c) { return std::abs(c.r - c.g) + std::abs(c.b - c.g) > 0.03f; }) < 0.005f;
}

bool isConstant(const Texels& texels, int channel) {
    const float mean = meanOf(texels, [&](glm::vec4 c) { return c[channel]; });
    return meanOf(texels, [&](glm::vec4 c) { return std::abs(c[channel] - mean); }) < 0.012f;
}

/// Whether red is spare and alpha could be X.
bool looksLikeAg(const Texels& texels) {
    const bool redIsBlank = isConstant(texels, 0) && std::abs(texels.front().r - 0.5f) > 0.4f;
    const bool redCopiesGreen = meanOf(texels, [](glm::vec4 c) { return std::abs(c.r - c.g); }) < 0.004f &&
                                meanOf(texels, [&](glm::vec4 c) { return c.a != texels.front().a; }) > 0;
    return (redIsBlank || redCopiesGreen) && std::abs(meanOf(texels, [](glm::vec4 c) { return c.a; }) - 0.5f) < 0.3f;
}

/// Whether blue says nothing about Z.
bool looksLikeRg(const Texels& texels) {
    const auto impliedBlue = [](glm::vec4 c) {
        return 0.5f + std::sqrt(std::max(0.0f, 0.25f - (c.r - 0.5f) * (c.r - 0.5f) - (c.g - 0.5f) * (c.g - 0.5f)));
    };
    const float blue = meanOf(texels, [](glm::vec4 c) { return c.b; });
    if (blue > 0.9f) {
        const bool centred = std::abs(meanOf(texels, [](glm::vec4 c) { return c.g; }) - 0.5f) < 0.2f;
        return centred && meanOf(texels, [](glm::vec4 c) { return c.b != 1; }) == 0 &&
               meanOf(texels, [&](glm::vec4 c) { return impliedBlue(c) < 0.99f; }) > 0.005f;
    }
    // An inverted Z is dark too, but follows X and Y.
    const float offInverted = meanOf(texels, [&](glm::vec4 c) { return std::abs(1 - impliedBlue(c) - c.b); });
    const float offUpright = meanOf(texels, [&](glm::vec4 c) { return std::abs(impliedBlue(c) - c.b); });
    return offInverted >= 0.7f * blue && offUpright > 0.05f &&
           (blue < 0.08f || (std::abs(blue - 0.5f) < 0.02f && isConstant(texels, 2)));
}

/// The reading, with whichever encoding has the least `cost`. Linear wins a near tie.
template <typename Cost>
MapVerdict bestEncoding(const Texels& texels, MapReading reading, float margin, const Cost& cost) {
    if (meanOf(texels, [](glm::vec4 c) { return std::min({c.r, c.g, c.b}) < 0; }) > 0.05f) {
        reading.encoding = Encoding::Signed;
        return {.reading = reading, .normals = statisticsOf(texels, reading)};
    }
    MapVerdict best{.reading = reading, .normals = statisticsOf(texels, reading)};
    float least = cost(best.normals) - margin;
    for (const Encoding encoding : {Encoding::Srgb, Encoding::Darkened}) {
        if (least <= 0) break;
        reading.encoding = encoding;
        const NormalStatistics normals = statisticsOf(texels, reading);
        if (cost(normals) >= least) continue;
        least = cost(normals);
        best = {.reading = reading, .normals = normals};
    }
    return best;
}

/// Unit vectors that do not gather around +Z.
std::optional<MapVerdict> asObjectSpace(const Texels& texels) {
    const MapVerdict verdict = bestEncoding(texels, {.kind = MapKind::ObjectSpace}, 0.06f,
                                            [](const NormalStatistics& normals) { return normals.lengthError; });
    const NormalStatistics& normals = verdict.normals;
    if (normals.lengthError > std::min(0.05f, normals.spread / 8)) return {};
    // Some bakers fill the space between islands with +Z, so that is left out.
    const float rest = 1 - normals.flatShare;
    if (rest < 0.1f) return {};
    const float inward = normals.inwardShare / rest;
    const float upright = (normals.uprightShare - normals.flatShare) / rest;
    const bool leans = normals.tilt() > 0.5f && verdict.reading.encoding == Encoding::Linear;
    const bool facesSideways = normals.sidewaysShare > 0.45f * rest && upright < 0.2f && (inward > 0.08f || leans);
    const bool facesBothWays = normals.sidewaysShare <= 0.45f * rest && inward > 0.25f && inward < 0.75f;
    if (facesSideways || facesBothWays) return verdict;
    return {};
}

/// Vectors that gather around the Z axis. The less they look it, the more their slopes must form a surface.
std::optional<MapVerdict> asTangentSpace(const Image& image, const Texels& texels, Packing packing) {
    MapVerdict verdict = bestEncoding(texels, {.packing = packing}, 0.15f, [](const NormalStatistics& normals) {
        return normals.tilt() + 2 * normals.lengthError;
    });
    const NormalStatistics& normals = verdict.normals;
    if (normals.tilt() > 0.55f || std::abs(normals.median.z) < 0.2f || normals.outsideShare > 0.2f) return {};

    // Any colour can be made to look like a normal by one reading or another, so the rarer ones must fit better.
    const bool withZ = packing == Packing::Rgb;
    const bool common = withZ && verdict.reading.encoding != Encoding::Darkened;
    const bool centred = normals.tilt() < (common ? 0.15f : 0.1f);
    const bool looksRight = centred ? normals.lengthError < (normals.median.z > 0 ? 0.2f : 0.1f) &&
                                          (withZ || verdict.reading.encoding == Encoding::Linear)
                                    : normals.lengthError < 0.015f && common;
    const bool contrived = verdict.reading.encoding != Encoding::Linear && !common;
    if (!centred && (contrived || normals.nonUnitShare > 0.3f)) return {};

    verdict.slopes = weighGreen(image, verdict.reading);
    const bool formsSurface = verdict.slopes.confidence > 0.9f && std::abs(verdict.slopes.correlation) > 0.02f;
    if (!looksRight && !formsSurface) return {};

    verdict.reading.green = verdict.slopes.green.value_or(Green::OpenGl);
    verdict.greenDecided = verdict.slopes.green.has_value();
    verdict.confidence = verdict.slopes.confidence;
    return verdict;
}

}  // namespace

MapVerdict classifyMap(const Image& image) {
    const MapVerdict other{.reading = {.kind = MapKind::Other}};
    Texels texels = sampleTexels(image);
    if (texels.empty()) return other;
    if (image.channels == 4 && looksLikeAg(texels)) {
        if (const auto verdict = asTangentSpace(image, texels, Packing::Ag)) return *verdict;
    }
    if (isGrey(texels)) return {.reading = {.kind = MapKind::Height}};

    const std::size_t sampled = texels.size();
    std::erase_if(texels, isBackground);
    if (texels.size() * 50 < sampled) return other;
    if (looksLikeRg(texels)) return asTangentSpace(image, texels, Packing::Rg).value_or(other);
    if (const auto verdict = asObjectSpace(texels)) return *verdict;
    return asTangentSpace(image, texels, Packing::Rgb).value_or(other);
}

}  // namespace tbn
