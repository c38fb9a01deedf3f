#include "renderer/image/codecs.hpp"

#include <algorithm>
#include <array>

#include "renderer/base/text.hpp"
#include "renderer/image/formats.hpp"

namespace tbn {

using namespace std::string_view_literals;

void formats::checkSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) throw Error("the image has no pixels. Export it again.");
    if (std::max(width, height) > limits::textureSide) {
        throw Error("the image is {}x{}, and the limit is {} a side. Scale it down.", width, height,
                    limits::textureSide);
    }
}

Error formats::damaged(std::string_view format, std::string_view detail) {
    return Error("this {} cannot be read ({}). Export it again, as PNG if you can.", format, detail);
}

Error formats::cutShort() {
    return Error("the file ends before the image does. Copy or export it again.");
}

namespace {

Image decodeByContent(formats::Encoded encoded) {
    const std::string_view text = asText(encoded);
    if (text.empty()) throw Error("the file is empty. Copy or export it again.");
    if (text.starts_with("version https://git-lfs")) {
        throw Error("this is a Git LFS pointer, not the image. Run \"git lfs pull\".");
    }

    for (const std::string_view signature : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (text.starts_with(signature)) return formats::decodeTiff(encoded);
    }
    if (text.starts_with("v/1\x01")) return formats::decodeExr(encoded);
    if (text.starts_with("RIFF") && text.find("WEBP") == 8) return formats::decodeWebp(encoded);

    if (text.starts_with("\x89PNG")) return formats::decodePng(encoded);

    std::optional<Image> image;
    if (text.starts_with("\xFF\xD8\xFF")) image = formats::decodePlainJpeg(encoded);
    return image ? std::move(*image) : formats::decodeWithStb(encoded);
}

}  // namespace

bool hasUnreadImageExtension(const Path& path) {
    return extensionOf(path) == ".dds" || extensionOf(path) == ".ktx" || extensionOf(path) == ".ktx2";
}

bool hasImageExtension(const Path& path) {
    constexpr std::array known{".png", ".jpg", ".jpeg", ".tga", ".bmp", ".psd",
                               ".hdr", ".tif", ".tiff", ".exr", ".webp"};
    return std::ranges::find(known, extensionOf(path)) != known.end() || hasUnreadImageExtension(path);
}

Image decodeImage(std::span<const std::byte> encoded, std::string_view name) {
    for (const auto& [signature, format] :
         {std::pair("DDS ", "DDS"), std::pair("\xABKTX 20", "KTX2"), std::pair("\xABKTX", "KTX")}) {
        if (!asText(encoded).starts_with(signature)) continue;
        throw UnsupportedImage("{}: {} images are not supported. Convert it to PNG.", name, format);
    }
    try {
        return decodeByContent(encoded);
    } catch (const Error& error) {
        throw Error("{}: {}", name, error.what());
    }
}

void requirePngPath(const Path& path) {
    if (extensionOf(path) != ".png") throw Error("{}: images are written as PNG. End the name in .png.", path.string());
    if (path.has_parent_path() && !isFolder(path.parent_path())) {
        throw Error("{}: its folder does not exist. Create it first.", path.string());
    }
}

Image readImage(const Path& path) {
    return decodeImage(readFile(path), path.string());
}

}  // namespace tbn
