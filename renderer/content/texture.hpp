#pragma once

#include <utility>

#include "renderer/content/file_stamp.hpp"
#include "renderer/content/map_choices.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// One image may play several roles, and is a different texture in each.
enum class TextureRole { Color, Data, Normal };

[[nodiscard]] TextureRole roleOf(Slot slot);

/// An image decoded for one role. A colour is 8-bit sRGB or float, in RGB or RGBA; a normal map is plain.
struct Texture {
    std::string name;
    TextureRole role = TextureRole::Data;
    glm::ivec2 size{0};
    bool objectSpace = false;
    /// Why it could not be read, or empty.
    std::string error;
    std::optional<Notice> notice;
    FileStamps stamps;
    /// The largest first. The renderer takes them when it uploads, so that the pixels are not held twice.
    mutable std::vector<Image> levels;
};

[[nodiscard]] Texture makeTexture(const ImageSource& source, TextureRole role, const MapChoices& choices);

}  // namespace tbn
