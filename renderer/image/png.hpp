#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

/// What PNG's decoder and encoder share.
namespace tbn::png {

inline constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";

/// By the number of channels, less one.
inline constexpr std::array<std::uint8_t, 4> colorTypes{0, 4, 2, 6};

enum class Filter : std::uint8_t { None, Sub, Up, Average, Paeth };

/// PNG stores a 16-bit sample's high byte first.
inline void swapBytes(std::span<std::uint8_t> row) {
    for (std::size_t i = 0; i < row.size(); i += 2) std::swap(row[i], row[i + 1]);
}

}  // namespace tbn::png
