#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "renderer/base/files.hpp"

namespace tbn {

/// A sample's type. The value is its size in bytes.
enum class Depth { U8 = 1, U16 = 2, F32 = 4 };

/// Pixels as the file stored them, with no colour conversion. The top row comes first and rows have no padding.
/// One to four channels mean grey, grey and alpha, RGB, RGBA.
struct Image {
    int width = 0;
    int height = 0;
    int channels = 0;
    Depth depth = Depth::U8;
    Bytes bytes;

    Image() = default;
    /// All zero.
    Image(int width, int height, int channels, Depth depth);

    [[nodiscard]] glm::ivec2 size() const { return {width, height}; }
    [[nodiscard]] std::size_t rowBytes() const { return std::size_t(width) * channels * static_cast<int>(depth); }

    /// Every sample. T must be the type that `depth` names.
    template <typename T>
    [[nodiscard]] std::span<T> samples() {
        return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
    }
    template <typename T>
    [[nodiscard]] std::span<const T> samples() const {
        return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
    }

    /// RGBA, with integers scaled to 0..1. Grey fills all three colours and a missing alpha is 1.
    [[nodiscard]] glm::vec4 pixel(int x, int y) const;
    /// Integers are clamped and rounded. A grey image takes red.
    void setPixel(int x, int y, glm::vec4 rgba);

    /// Like pixel and setPixel, for the run of pixels that starts at (x, y) and goes right. Several times quicker.
    void readRow(int x, int y, std::span<glm::vec4> rgba) const;
    void writeRow(int x, int y, std::span<const glm::vec4> rgba);

    bool operator==(const Image&) const = default;
};

/// A copy with other channels or another depth, by the rules of pixel and setPixel.
[[nodiscard]] Image converted(const Image& image, int channels, Depth depth);

}  // namespace tbn
