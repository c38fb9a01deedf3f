#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "renderer/base/error.hpp"
#include "renderer/image/image.hpp"

/// The decoder of each format, behind decodeImage. Their errors give the cause, and decodeImage adds the name.
namespace tbn::formats {

using Encoded = std::span<const std::byte>;

/// Throws unless both sides are from 1 to limits::textureSide.
void checkSize(std::int64_t width, std::int64_t height);

[[nodiscard]] Error damaged(std::string_view format, std::string_view detail);
[[nodiscard]] Error cutShort();

[[nodiscard]] inline const unsigned char* unsignedBytes(Encoded encoded) {
    return reinterpret_cast<const unsigned char*>(encoded.data());
}

/// The number in the first four bytes. Throws if there are fewer.
[[nodiscard]] inline std::uint32_t bigEndian(Encoded bytes) {
    if (bytes.size() < 4) throw cutShort();
    std::uint32_t value = 0;
    for (const std::byte byte : bytes.first(4)) value = value << 8 | std::to_integer<std::uint32_t>(byte);
    return value;
}

[[nodiscard]] Image decodePng(Encoded encoded);
/// Empty for a CMYK JPEG: stb_image reads those.
[[nodiscard]] std::optional<Image> decodePlainJpeg(Encoded encoded);
[[nodiscard]] Image decodeWithStb(Encoded encoded);
[[nodiscard]] Image decodeTiff(Encoded encoded);
[[nodiscard]] Image decodeExr(Encoded encoded);
[[nodiscard]] Image decodeWebp(Encoded encoded);

}  // namespace tbn::formats
