#pragma once

#include <vector>

#include "renderer/draw/fonts.hpp"
#include "renderer/image/image.hpp"

namespace tbn {

/// A few lines of text on a dark rounded plate, for laying over a picture.
struct Card {
    struct Line {
        std::string text;
        Font font = Font::Text;
        glm::vec4 color{1};

        bool operator==(const Line&) const = default;
    };

    std::vector<Line> lines;
    /// If not empty, the heat map's colours follow the lines, from "0" to this text.
    std::string scaleEnd;
    float scale = 1;
    /// Longer lines wrap.
    int widest = 0;

    bool operator==(const Card&) const = default;
};

/// RGBA, premultiplied.
[[nodiscard]] Image paint(const Card& card);

}  // namespace tbn
