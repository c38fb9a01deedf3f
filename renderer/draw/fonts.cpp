#include "renderer/draw/fonts.hpp"

#include <array>

namespace tbn {

const Bytes& fontFile(Font font) {
    if (font == Font::Wide) {
        static const Bytes wide = isFile(TBNLAB_FONT_WIDE) ? readFile(TBNLAB_FONT_WIDE) : Bytes{};
        return wide;
    }
    static const std::array builtin{readFile(builtinPath("fonts/text")), readFile(builtinPath("fonts/heading")),
                                    readFile(builtinPath("fonts/code"))};
    return builtin[static_cast<std::size_t>(font)];
}

std::u32string codePoints(const std::string& text) {
    try {
        return Path(text).u32string();
    } catch (const std::filesystem::filesystem_error&) {
        return U"?";
    }
}

}  // namespace tbn
