#include "renderer/image/image.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

namespace tbn {
namespace {

template <typename T>
constexpr float fullScale = std::is_integral_v<T> ? static_cast<float>(std::numeric_limits<T>::max()) : 1.0f;

template <typename T>
glm::vec4 load(const T* texel, int channels) {
    const auto at = [&](int channel) { return static_cast<float>(texel[channel]) / fullScale<T>; };
    const float alpha = channels % 2 == 0 ? at(channels - 1) : 1.0f;
    return channels < 3 ? glm::vec4(at(0), at(0), at(0), alpha) : glm::vec4(at(0), at(1), at(2), alpha);
}

template <typename T>
void store(T* texel, int channels, glm::vec4 rgba) {
    if (channels == 2) rgba.g = rgba.a;
    for (int channel = 0; channel < channels; ++channel) {
        if constexpr (std::is_integral_v<T>) {
            const float clamped = std::min(1.0f, std::max(0.0f, rgba[channel]));  // In this order NaN becomes 0.
            texel[channel] = static_cast<T>(clamped * fullScale<T> + 0.5f);       // NOLINT: never negative.
        } else {
            texel[channel] = rgba[channel];
        }
    }
}

}  // namespace

glm::vec4 Image::pixel(int x, int y) const {
    const std::size_t first = (std::size_t(y) * width + x) * channels;
    if (depth == Depth::U8) return load(&samples<std::uint8_t>()[first], channels);
    if (depth == Depth::U16) return load(&samples<std::uint16_t>()[first], channels);
    return load(&samples<float>()[first], channels);
}

void Image::setPixel(int x, int y, glm::vec4 rgba) {
    const std::size_t first = (std::size_t(y) * width + x) * channels;
    switch (depth) {
        case Depth::U8: return store(&samples<std::uint8_t>()[first], channels, rgba);
        case Depth::U16: return store(&samples<std::uint16_t>()[first], channels, rgba);
        case Depth::F32: return store(&samples<float>()[first], channels, rgba);
    }
}

}  // namespace tbn
