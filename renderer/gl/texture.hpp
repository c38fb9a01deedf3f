#pragma once

#include "renderer/gl/handle.hpp"
#include "renderer/image/mipmaps.hpp"

namespace tbn::gl {

/// A texture of these levels, the largest first, keeping their depth. Its V runs down the image. Grey reads as
/// three equal colours. Only 8-bit RGB and RGBA can be decoded from sRGB.
[[nodiscard]] Texture uploadTexture(std::span<const Image> levels, Transfer transfer = Transfer::Linear);

/// The same texels as an sRGB texture's, without the decoding.
[[nodiscard]] Texture undecodedView(const Texture& srgb);

}  // namespace tbn::gl
