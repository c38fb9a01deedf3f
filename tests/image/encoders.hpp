#pragma once

#include "renderer/image/image.hpp"

/// Writers that share no code with the decoders under test.
namespace tbn::test {

/// Row y uses filter (y + firstFilter) % 5, and the data is cut into many chunks.
[[nodiscard]] Bytes pngOf(const Image& image, int firstFilter = 0);
[[nodiscard]] Bytes jpegOf(const Image& image);
[[nodiscard]] Bytes tgaOf(const Image& image, bool runLength);
[[nodiscard]] Bytes bmpOf(const Image& image);
[[nodiscard]] Bytes hdrOf(const Image& image);
[[nodiscard]] Bytes psdOf(const Image& image);
[[nodiscard]] Bytes webpOf(const Image& image);

enum class TiffLayout { Strips, Tiles, Planes };
[[nodiscard]] Bytes tiffOf(const Image& image, TiffLayout layout);

/// Each letter of `channels` names one, after `layer`.
[[nodiscard]] Bytes exrOf(const Image& image, std::string_view channels, const std::string& layer = "");

}  // namespace tbn::test
