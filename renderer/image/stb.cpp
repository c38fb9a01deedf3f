#include <algorithm>
#include <cstring>
#include <memory>

#include <stb_image.h>

#include "renderer/base/text.hpp"
#include "renderer/image/formats.hpp"

namespace tbn::formats {
namespace {

/// Feeds stb_image, and notes if it wants more than there is: left alone, it makes up the missing pixels.
struct Reader {
    Encoded rest;
    bool isHdr = false;
    /// stb_image reads ahead into this buffer, where a short read is no fault. Other reads go straight to pixels.
    const char* readAhead = nullptr;
    bool overrun = false;

    static int read(void* user, char* to, int wanted) {
        Reader& reader = *static_cast<Reader*>(user);
        if (reader.readAhead == nullptr) reader.readAhead = to;
        const int count = static_cast<int>(std::min<std::size_t>(wanted, reader.rest.size()));
        reader.overrun |= count < wanted && (count == 0 || to != reader.readAhead);
        if (count == 0 && reader.isHdr) {
            *to = '\x81';  // A run of one. Past the end stb_image would read runs of none, for ever.
            return 1;
        }
        std::memcpy(to, reader.rest.data(), count);
        skip(user, count);
        return count;
    }
    static void skip(void* user, int count) {
        Encoded& rest = static_cast<Reader*>(user)->rest;
        rest = rest.subspan(std::min<std::size_t>(count, rest.size()));
    }
    static int atEnd(void* user) { return static_cast<Reader*>(user)->rest.empty() ? 1 : 0; }
};

/// stb_image 2.27 does not notice that a PSD has 16 bits, and makes noise of one that is also run-length encoded.
bool isDeepPsd(Encoded encoded) {
    const auto from = [&](std::size_t offset) { return encoded.subspan(std::min(offset, encoded.size())); };
    if (!asText(encoded).starts_with("8BPS") || bigEndian(from(22)) >> 16 != 16) return false;
    std::size_t offset = 26;
    for (int section = 0; section < 3; ++section) offset += std::size_t{4} + bigEndian(from(offset));
    if (bigEndian(from(offset)) >> 16 != 0) throw damaged("PSD", "16 bits with compression");
    return true;
}

}  // namespace

Image decodeWithStb(Encoded encoded) {
    const unsigned char* bytes = unsignedBytes(encoded);
    const int size = static_cast<int>(std::min<std::size_t>(encoded.size(), std::numeric_limits<int>::max()));
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(bytes, size, &width, &height, &channels) == 0) {
        throw Error(
            "this is not a PNG, JPEG, TGA, BMP, RGB PSD, HDR, TIFF, EXR or WebP image, or its header is "
            "damaged. Export it again as PNG.");
    }
    checkSize(width, std::abs(std::int64_t{height}));  // A BMP that starts with its top row has a negative height.

    Reader reader{encoded, stbi_is_hdr_from_memory(bytes, size) != 0};
    const stbi_io_callbacks callbacks{Reader::read, Reader::skip, Reader::atEnd};
    const auto load = [&](auto loader, Depth depth) {
        const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
            loader(&callbacks, &reader, &width, &height, &channels, 0), stbi_image_free);
        if (reader.overrun) throw cutShort();
        if (!pixels) throw damaged("image", stbi_failure_reason());
        Image image(width, height, channels, depth);
        std::memcpy(image.bytes.data(), pixels.get(), image.bytes.size());
        return image;
    };
    if (reader.isHdr) return load(stbi_loadf_from_callbacks, Depth::F32);
    if (isDeepPsd(encoded) || stbi_is_16_bit_from_memory(bytes, size) != 0) {
        return load(stbi_load_16_from_callbacks, Depth::U16);
    }
    return load(stbi_load_from_callbacks, Depth::U8);
}

}  // namespace tbn::formats
