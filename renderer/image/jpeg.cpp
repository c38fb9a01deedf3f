#include <memory>

#include <turbojpeg.h>

#include "renderer/image/formats.hpp"

namespace tbn::formats {

std::optional<Image> decodePlainJpeg(Encoded encoded) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
    if (!decoder) throw std::bad_alloc();
    // Only the first warning is kept, and stray bytes between segments are the one kind that loses no pixels.
    const auto check = [&](int status) {
        if (status == 0) return;
        const std::string_view message = tjGetErrorStr2(decoder.get());
        if (message.starts_with("Premature end")) throw cutShort();
        const bool harmless = tjGetErrorCode(decoder.get()) == TJERR_WARNING &&
                              (!message.starts_with("Corrupt") || message.find("extraneous") != message.npos);
        if (!harmless) throw damaged("JPEG", message);
    };

    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colorSpace = 0;
    const int status = tjDecompressHeader3(decoder.get(), unsignedBytes(encoded), encoded.size(), &width, &height,
                                           &subsampling, &colorSpace);
    if (status != 0 || colorSpace == TJCS_CMYK || colorSpace == TJCS_YCCK) return {};
    checkSize(width, height);

    const bool grey = colorSpace == TJCS_GRAY;
    Image image(width, height, grey ? 1 : 3, Depth::U8);
    check(tjDecompress2(decoder.get(), unsignedBytes(encoded), encoded.size(), image.samples<std::uint8_t>().data(),
                        width, 0, height, grey ? TJPF_GRAY : TJPF_RGB, TJFLAG_LIMITSCANS));
    return image;
}

}  // namespace tbn::formats
