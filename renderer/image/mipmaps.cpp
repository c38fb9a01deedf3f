#include "renderer/image/mipmaps.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "renderer/base/parallel.hpp"
#include "renderer/image/color.hpp"

namespace tbn {
namespace {

/// 8-bit sRGB to 16-bit linear light, and back from its top 14 bits.
struct SrgbTables {
    std::array<std::uint16_t, 256> linear{};
    std::array<std::uint8_t, 1 << 14> srgb{};

    SrgbTables() {
        const auto linearAt = [](double level) { return linearFromSrgb(static_cast<float>(level / 255)); };
        auto* first = srgb.begin();
        for (int level = 0; level < 256; ++level) {
            linear[level] = std::lround(65535 * linearAt(level));
            auto* last = level < 255 ? srgb.begin() + std::lround(srgb.size() * linearAt(level + 0.5)) : srgb.end();
            std::fill(std::exchange(first, last), last, level);
        }
    }
};

const SrgbTables& srgbTables() {
    static const SrgbTables tables;
    return tables;
}

template <typename T>
T rounded(float value) {
    return static_cast<T>(std::is_integral_v<T> ? value + 0.5f : value);
}

/// How many of an image's channels are colours; one more would be alpha.
constexpr int colorCount(int channels) {
    return channels < 3 ? 1 : 3;
}

/// The usual case, where each texel covers exactly four.
template <typename T, int Channels, bool Srgb>
void averageFours(const T* upper, const T* lower, T* row, int width) {
    const SrgbTables& tables = srgbTables();
    for (int x = 0; x < width; ++x, upper += 2 * Channels, lower += 2 * Channels, row += Channels) {
        for (int c = 0; c < Channels; ++c) {
            const auto sum = [&](const auto& value) {
                return value(upper[c]) + value(upper[c + Channels]) + value(lower[c]) + value(lower[c + Channels]);
            };
            if constexpr (std::is_floating_point_v<T>) {
                row[c] = sum([](float sample) { return sample / 4; });
            } else if (Srgb && c < colorCount(Channels)) {
                row[c] = tables.srgb[sum([&](T sample) { return tables.linear[sample]; }) >> 4];
            } else {
                // Halves round up and down by turns, so that a map does not drift as it shrinks.
                row[c] = (sum(std::identity()) + 1 + (x & 1)) >> 2;
            }
        }
    }
}

template <typename T, bool Srgb>
void halveEvenly(const Image& from, Image& to) {
    constexpr std::array byChannels{averageFours<T, 1, Srgb>, averageFours<T, 2, Srgb>, averageFours<T, 3, Srgb>,
                                    averageFours<T, 4, Srgb>};
    const std::size_t stride = std::size_t(from.width) * from.channels;
    parallelFor(to.height, 32, [&](std::size_t y) {
        const T* upper = &from.samples<T>()[2 * y * stride];
        byChannels[from.channels - 1](upper, upper + stride, &to.samples<T>()[y * stride / 2], to.width);
    });
}

/// The shares of the texels from 2 * `index` on, in one texel of a side that shrinks from `size`.
std::array<float, 3> shares(int index, int size) {
    if (size == 1) return {1, 0, 0};
    if (size % 2 == 0) return {0.5f, 0.5f, 0};
    const int half = size / 2;
    return {float(half - index) / float(size), float(half) / float(size), float(index + 1) / float(size)};
}

/// Any size: each texel averages exactly the area that it covers.
template <typename T>
void halveByArea(const Image& from, Image& to, bool srgb) {
    const int channels = from.channels;
    const std::size_t stride = std::size_t(from.width) * channels;
    const SrgbTables& tables = srgbTables();
    const auto decode = [&](T sample, int channel) -> float {
        if (!srgb || channel >= colorCount(channels)) return sample;
        return sizeof(T) == 1 ? tables.linear[std::uint8_t(sample)] : linearFromSrgb(sample / 65535.0f);
    };
    const auto encode = [&](float value, int channel) -> T {
        if (!srgb || channel >= colorCount(channels)) return rounded<T>(value);
        return sizeof(T) == 1 ? tables.srgb[int(value) >> 2] : rounded<T>(65535 * srgbFromLinear(value));
    };
    parallelFor(to.height, 16, [&](std::size_t y) {
        std::vector<float> blended(stride + 2 * channels);
        const T* source = &from.samples<T>()[2 * y * stride];
        for (const float share : shares(int(y), from.height)) {
            if (share == 0) break;
            for (std::size_t i = 0; i < stride; i += channels) {
                for (int c = 0; c < channels; ++c) blended[i + c] += share * decode(*source++, c);
            }
        }
        T* row = &to.samples<T>()[y * to.width * channels];
        for (int x = 0; x < to.width; ++x) {
            const auto [first, second, third] = shares(x, from.width);
            for (int c = 0; c < channels; ++c) {
                const float* at = &blended[2 * x * channels + c];
                *row++ = encode(first * at[0] + second * at[channels] + third * at[2 * channels], c);
            }
        }
    });
}

Image halved(const Image& from, bool srgb) {
    Image to(std::max(1, from.width / 2), std::max(1, from.height / 2), from.channels, from.depth);
    const bool even = from.width % 2 == 0 && from.height % 2 == 0;
    if (from.depth == Depth::F32) {
        even ? halveEvenly<float, false>(from, to) : halveByArea<float>(from, to, false);
    } else if (from.depth == Depth::U16) {
        even && !srgb ? halveEvenly<std::uint16_t, false>(from, to) : halveByArea<std::uint16_t>(from, to, srgb);
    } else if (even) {
        srgb ? halveEvenly<std::uint8_t, true>(from, to) : halveEvenly<std::uint8_t, false>(from, to);
    } else {
        halveByArea<std::uint8_t>(from, to, srgb);
    }
    return to;
}

}  // namespace

std::vector<Image> smallerLevels(const Image& image, Transfer transfer) {
    std::vector<Image> levels;
    for (const Image* above = &image; above->width > 1 || above->height > 1; above = &levels.back()) {
        levels.push_back(halved(*above, transfer == Transfer::Srgb));
    }
    return levels;
}

}  // namespace tbn
