#include "renderer/content/texture.hpp"

#include "renderer/base/error.hpp"
#include "renderer/base/parallel.hpp"
#include "renderer/image/mipmaps.hpp"
#include "renderer/import/import.hpp"

namespace tbn {
namespace {

/// GL decodes sRGB only from 8-bit RGB and RGBA.
Image asColor(Image image) {
    if (image.channels >= 3 && image.depth != Depth::U16) return image;
    Image color(image.width, image.height, image.channels % 2 == 0 ? 4 : 3,
                image.depth == Depth::F32 ? Depth::F32 : Depth::U8);
    parallelFor(image.height, 16, [&](int y) {
        for (int x = 0; x < image.width; ++x) color.setPixel(x, y, image.pixel(x, y));
    });
    return color;
}

}  // namespace

TextureRole roleOf(Slot slot) {
    if (slot == Slot::Normal) return TextureRole::Normal;
    return slot == Slot::BaseColor || slot == Slot::Emission ? TextureRole::Color : TextureRole::Data;
}

Texture makeTexture(const ImageSource& source, TextureRole role, const MapChoices& choices) {
    Texture texture{.name = source.name, .role = role};
    Image image;
    try {
        image = loadImage(source);
    } catch (const Error& error) {
        texture.error = error.what();
        return texture;
    }
    texture.size = image.size();
    if (role == TextureRole::Color) image = asColor(std::move(image));
    if (role == TextureRole::Normal) {
        const MapVerdict verdict = classifyMap(image);
        const MapReading reading = chooseReading(choices, verdict);
        texture.objectSpace = reading.kind == MapKind::ObjectSpace;
        texture.notice = noticeAbout(source.name, choices, verdict);
        if (texture.notice) texture.notice->map = source.name;
        if (reading != MapReading{}) image = plainNormalMap(image, reading);
    }
    texture.levels = smallerLevels(image, role == TextureRole::Color ? Transfer::Srgb : Transfer::Linear);
    texture.levels.insert(texture.levels.begin(), std::move(image));
    return texture;
}

}  // namespace tbn
