#include <webp/decode.h>

#include "renderer/image/formats.hpp"

namespace tbn::formats {

Image decodeWebp(Encoded encoded) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(unsignedBytes(encoded), encoded.size(), &features) != VP8_STATUS_OK) {
        throw damaged("WebP", "bad header");
    }
    if (features.has_animation != 0) throw damaged("WebP", "it is an animation");
    checkSize(features.width, features.height);

    Image image(features.width, features.height, features.has_alpha != 0 ? 4 : 3, Depth::U8);
    const auto decodeInto = image.channels == 4 ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
    if (decodeInto(unsignedBytes(encoded), encoded.size(), image.samples<std::uint8_t>().data(), image.bytes.size(),
                   static_cast<int>(image.rowBytes())) == nullptr) {
        throw damaged("WebP", "corrupt or cut short");
    }
    return image;
}

}  // namespace tbn::formats
