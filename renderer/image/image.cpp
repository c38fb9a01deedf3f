#include "renderer/image/image.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

#include "renderer/base/parallel.hpp"
#include "renderer/os/memory.hpp"

namespace tbn {
namespace {

template <typename T>
constexpr float fullScale = std::is_integral_v<T> ? static_cast<float>(std::numeric_limits<T>::max()) : 1.0f;

template <int Channels, typename T>
glm::vec4 load(const T* texel) {
    const auto at = [&](int channel) { return static_cast<float>(texel[channel]); };
    const float alpha = Channels % 2 == 0 ? at(Channels - 1) : fullScale<T>;
    return (Channels < 3 ? glm::vec4(at(0), at(0), at(0), alpha) : glm::vec4(at(0), at(1), at(2), alpha)) /
           fullScale<T>;
}

template <int Channels, typename T>
void store(T* texel, glm::vec4 rgba) {
    if (Channels == 2) rgba.g = rgba.a;
    for (int channel = 0; channel < Channels; ++channel) {
        if constexpr (std::is_integral_v<T>) {
            const float scaled = rgba[channel] * fullScale<T> + 0.5f;
            texel[channel] = static_cast<T>(std::min(fullScale<T>, std::max(0.0f, scaled)));  // NaN becomes 0.
        } else {
            texel[channel] = rgba[channel];
        }
    }
}

/// Calls `visit` with a typed pointer to the pixel at (x, y), and the number of channels as a constant.
template <typename AnyImage, typename Visit>
void withLayout(AnyImage& image, int x, int y, const Visit& visit) {
    const auto withChannels = [&](auto samples) {
        auto* first = samples.data() + (std::size_t(y) * image.width + x) * image.channels;
        switch (image.channels) {
            case 1: return visit(first, std::integral_constant<int, 1>());
            case 2: return visit(first, std::integral_constant<int, 2>());
            case 3: return visit(first, std::integral_constant<int, 3>());
            default: return visit(first, std::integral_constant<int, 4>());
        }
    };
    switch (image.depth) {
        case Depth::U8: return withChannels(image.template samples<std::uint8_t>());
        case Depth::U16: return withChannels(image.template samples<std::uint16_t>());
        case Depth::F32: return withChannels(image.template samples<float>());
    }
}

}  // namespace

Image::Image(int width, int height, int channels, Depth depth)
    : width(width), height(height), channels(channels), depth(depth) {
    bytes.reserve(rowBytes() * height);
    os::preferLargePages(bytes.data(), bytes.capacity());
    bytes.resize(rowBytes() * height);
}

void Image::readRow(int x, int y, std::span<glm::vec4> rgba) const {
    withLayout(*this, x, y, [rgba](const auto* first, auto count) {
        for (std::size_t i = 0; i < rgba.size(); ++i) rgba[i] = load<count()>(first + i * count());
    });
}

void Image::writeRow(int x, int y, std::span<const glm::vec4> rgba) {
    withLayout(*this, x, y, [rgba](auto* first, auto count) {
        for (std::size_t i = 0; i < rgba.size(); ++i) store<count()>(first + i * count(), rgba[i]);
    });
}

glm::vec4 Image::pixel(int x, int y) const {
    glm::vec4 rgba;
    withLayout(*this, x, y, [&](const auto* texel, auto count) { rgba = load<count()>(texel); });
    return rgba;
}

void Image::setPixel(int x, int y, glm::vec4 rgba) {
    withLayout(*this, x, y, [&](auto* texel, auto count) { store<count()>(texel, rgba); });
}

Image converted(const Image& image, int channels, Depth depth) {
    Image result(image.width, image.height, channels, depth);
    parallelFor(image.height, 16, [&](std::size_t y) {
        std::vector<glm::vec4> row(image.width);
        image.readRow(0, int(y), row);
        result.writeRow(0, int(y), row);
    });
    return result;
}

}  // namespace tbn
