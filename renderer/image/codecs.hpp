#pragma once

#include <span>
#include <string_view>

#include "renderer/base/error.hpp"
#include "renderer/base/files.hpp"
#include "renderer/image/image.hpp"

namespace tbn {

/// The file may be sound, but its format is one that is not read.
struct UnsupportedImage : Error {
    using Error::Error;
};

/// Whether the name ends like an image's, including the formats that are only recognised to be refused by name.
[[nodiscard]] bool hasImageExtension(const Path& path);
/// Whether it is one of those.
[[nodiscard]] bool hasUnreadImageExtension(const Path& path);

/// Decodes PNG, JPEG, TGA, BMP, PSD, HDR, TIFF, EXR or WebP by content, keeping its depth. `name` is for errors.
[[nodiscard]] Image decodeImage(std::span<const std::byte> encoded, std::string_view name);
[[nodiscard]] Image readImage(const Path& path);

/// Throws unless a PNG could be written there, so that slow work need not end in that error.
void requirePngPath(const Path& path);

/// 8-bit images stay 8-bit; the others are written with 16.
[[nodiscard]] Bytes encodePng(const Image& image);

}  // namespace tbn
