#include "renderer/draw/card.hpp"

#include <algorithm>

#include <stb_truetype.h>

#include "renderer/base/text.hpp"
#include "renderer/draw/difference.hpp"

namespace tbn {
namespace {

constexpr glm::vec4 plateColor = glm::vec4(0.06f, 0.065f, 0.08f, 1) * 0.82f;
constexpr glm::vec4 scaleTextColor{0.7f, 0.73f, 0.78f, 1};

struct Glyph {
    stbtt_fontinfo face;
    int index = 0;
    float scale = 0;
    float advance = 0;
    /// The start of its baseline.
    glm::vec2 pen{0};
    glm::vec4 color{1};
};

Glyph findGlyph(char32_t letter, Font font, float emPixels) {
    Glyph glyph{};
    for (const Font candidate : {font, Font::Wide}) {
        const auto* file = reinterpret_cast<const unsigned char*>(fontFile(candidate).data());
        if (file == nullptr) break;
        stbtt_InitFont(&glyph.face, file, stbtt_GetFontOffsetForIndex(file, 0));
        glyph.index = stbtt_FindGlyphIndex(&glyph.face, int(letter));
        if (glyph.index != 0) break;
    }
    glyph.scale = stbtt_ScaleForMappingEmToPixels(&glyph.face, emPixels);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&glyph.face, glyph.index, &advance, nullptr);
    glyph.advance = float(advance) * glyph.scale;
    return glyph;
}

/// Sets text line under line, from the top left.
class Typesetter {
public:
    explicit Typesetter(float scale) : scale_(scale) {}

    void addLine(const Card::Line& line, float widest) {
        const float em = emOf(line.font);
        glm::vec2 pen(0, size.y + std::round(1.08f * em));
        for (const std::string_view piece : split(line.text, ' ')) {
            const std::vector<Glyph> word = shape(std::string(piece), line);
            if (pen.x > 0 && pen.x + widthOf(word) > widest) pen = {0, pen.y + std::round(1.4f * em)};
            pen.x = place(word, pen) + findGlyph(U' ', line.font, em).advance;
        }
        size.y = pen.y + std::round(0.36f * em);
    }

    /// One text at the left and one that ends at the right, on one line.
    void addEnds(const std::string& left, const std::string& right) {
        const Card::Line style{left, Font::Text, scaleTextColor};
        addLine(style, size.x);
        const std::vector<Glyph> word = shape(right, style);
        place(word, {size.x - widthOf(word), glyphs.back().pen.y});
    }

    std::vector<Glyph> glyphs;
    glm::vec2 size{0};

private:
    [[nodiscard]] float emOf(Font font) const { return scale_ * (font == Font::Heading ? 15.0f : 13.0f); }

    [[nodiscard]] std::vector<Glyph> shape(const std::string& text, const Card::Line& style) const {
        std::vector<Glyph> word;
        for (const char32_t letter : codePoints(text)) {
            word.push_back(findGlyph(letter, style.font, emOf(style.font)));
            word.back().color = style.color;
        }
        return word;
    }

    static float widthOf(const std::vector<Glyph>& word) {
        float width = 0;
        for (const Glyph& glyph : word) width += glyph.advance;
        return width;
    }

    float place(const std::vector<Glyph>& word, glm::vec2 pen) {
        for (const Glyph& glyph : word) {
            glyphs.emplace_back(glyph).pen = pen;
            pen.x += glyph.advance;
        }
        size.x = std::max(size.x, pen.x);
        return pen.x;
    }

    float scale_;
};

void blend(Image& image, glm::ivec2 at, glm::vec4 color, float coverage) {
    if (at.x < 0 || at.y < 0 || at.x >= image.width || at.y >= image.height) return;
    image.setPixel(at.x, at.y, color * coverage + image.pixel(at.x, at.y) * (1 - color.a * coverage));
}

void paintPlate(Image& image, float radius) {
    const glm::vec2 half = glm::vec2(image.size()) / 2.0f;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::vec2 pastCorner = glm::max(glm::abs(glm::vec2(x, y) + 0.5f - half) - half + radius, 0.0f);
            image.setPixel(x, y, plateColor * std::clamp(radius + 0.5f - glm::length(pastCorner), 0.0f, 1.0f));
        }
    }
}

void paintGlyph(Image& image, const Glyph& glyph, glm::vec2 margin) {
    const glm::vec2 pen = glyph.pen + margin;
    glm::ivec2 size(0);
    glm::ivec2 offset(0);
    unsigned char* coverage = stbtt_GetGlyphBitmapSubpixel(&glyph.face, glyph.scale, glyph.scale, glm::fract(pen.x), 0,
                                                           glyph.index, &size.x, &size.y, &offset.x, &offset.y);
    for (int i = 0; i < size.x * size.y; ++i) {
        // Light text on dark looks thin when its coverage is blended in sRGB.
        const float weight = std::pow(float(coverage[i]) / 255, 0.75f);
        blend(image, glm::ivec2(pen) + offset + glm::ivec2(i % size.x, i / size.x), glyph.color, weight);
    }
    stbtt_FreeBitmap(coverage, nullptr);
}

}  // namespace

Image paint(const Card& card) {
    const glm::vec2 margin = glm::round(glm::vec2(11, 6) * card.scale);
    const float widest = float(card.widest) - 2 * margin.x;
    Typesetter setter(card.scale);
    for (const Card::Line& line : card.lines) setter.addLine(line, widest);

    const glm::ivec2 rampOrigin = glm::vec2(0, setter.size.y + 3 * card.scale) + margin;
    const int rampHeight = card.scaleEnd.empty() ? 0 : int(10 * card.scale);
    if (rampHeight > 0) {
        setter.size = {std::max(setter.size.x, std::min(220 * card.scale, widest)),
                       rampOrigin.y + rampHeight - margin.y};
        setter.addEnds("0", card.scaleEnd);
    }

    const glm::ivec2 size = glm::ceil(setter.size + 2.0f * margin);
    Image image(std::clamp(size.x, 1, std::max(card.widest, 1)), std::min(size.y, 4096), 4, Depth::U8);
    paintPlate(image, 7 * card.scale);
    for (int x = 0; x < int(setter.size.x); ++x) {
        for (int y = 0; y < rampHeight; ++y) {
            blend(image, rampOrigin + glm::ivec2(x, y), heatColor(float(x) / setter.size.x), 1);
        }
    }
    for (const Glyph& glyph : setter.glyphs) paintGlyph(image, glyph, margin);
    return image;
}

}  // namespace tbn
