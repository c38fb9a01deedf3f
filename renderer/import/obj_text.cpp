#include "renderer/import/obj_text.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

#include <tiny_obj_loader.h>

#include "renderer/base/text.hpp"

namespace tbn {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Leaves "\n" alone to end a line, and joins continued lines, without moving anything.
void normalizeLineEnds(std::string& text) {
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at)) {
        text[at] = text[at + 1] == '\n' ? ' ' : '\n';
    }
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 1)) {
        const std::size_t end = text.find_first_not_of(' ', at + 1);
        // A comment often ends in a Windows folder, so only a backslash after a number or a blank continues a line.
        if (end != std::string::npos && text[end] == '\n' && at > 0 &&
            (isBlank(text[at - 1]) || isDigit(text[at - 1]))) {
            text[at] = text[end] = ' ';
        }
    }
}

/// What a line holds after its keyword. Counting has no branches, so the compiler does many bytes at once.
struct Fields {
    unsigned count = 0;
    unsigned slashes = 0;
    unsigned strangers = 0;  ///< Characters that belong to no number.

    /// The text starts with a blank.
    explicit Fields(std::string_view text) {
        for (std::size_t i = 1; i < text.size(); ++i) {
            const auto c = static_cast<unsigned char>(text[i]);
            count += unsigned{c > ' '} & unsigned{static_cast<unsigned char>(text[i - 1]) <= ' '};
            slashes += unsigned{c == '/'};
            strangers += unsigned{c > ' '} & unsigned{c != '+'} & (unsigned{c < '-'} | unsigned{c > '9'}) &
                         unsigned{(c | ' ') != 'e'};
        }
    }
};

/// tinyobjloader reads whatever it does not understand as zero. Returns what is wrong with a line, if anything.
const char* faultOf(std::string_view keyword, std::string_view rest, const Fields& fields, bool isLast) {
    if (fields.strangers > 0 && rest.find(',') != std::string_view::npos) {
        return "it has a comma. Export the model with decimal points";
    }
    // A normal or UV that is "nan" or "-1.#IND" can be done without.
    if (fields.strangers > 0 && keyword.size() == 1) return "it has something other than numbers. Export it again";
    if (fields.count < (keyword == "vt" ? 1 : 3) && (keyword != "f" || isLast)) {
        return "it has too few numbers, so the file may be cut short. Export or download it again";
    }
    if (keyword == "f" && isLast && (fields.slashes % fields.count != 0 || trim(rest).ends_with('/'))) {
        return "the file ends inside a face. Export or download it again";
    }
    return nullptr;
}

/// Checks each line and blanks its comment. Returns the positions' colours as a text of positions, if there are any.
std::string checkLines(std::string& text, ObjPiece& piece) {
    std::string colors;
    std::size_t uncolored = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find('\n', start), text.size());
        ++piece.lineCount;
        while (start < end && isBlank(text[start])) ++start;
        std::size_t cut = start;
        for (; cut < end && !isBlank(text[cut]); ++cut) {
            if (text[cut] >= 'A' && text[cut] <= 'Z') text[cut] += 'a' - 'A';
        }
        const std::string_view keyword(&text[start], cut - start);
        std::string_view rest(&text[cut], end - cut);
        if (keyword == "mtllib") piece.libraries.emplace_back(trim(rest));
        if (keyword != "f" && keyword != "v" && keyword != "vt" && keyword != "vn") continue;

        Fields fields(rest);
        if (const std::size_t comment = fields.strangers > 0 ? rest.find('#') : rest.npos; comment != rest.npos) {
            std::memset(&text[cut + comment], ' ', rest.size() - comment);
            fields = Fields(rest);
        }
        if (const char* fault = faultOf(keyword, rest, fields, end == text.size())) {
            piece.badLine = {piece.lineCount, fault};
            return {};
        }
        if (keyword != "v") continue;
        if (fields.count < 6) {
            ++uncolored;
            continue;
        }
        for (int i = 0; i < 3; ++i) rest.remove_prefix(rest.find_first_of(" \t", rest.find_first_not_of(" \t")));
        for (; uncolored > 0; --uncolored) colors += "v 1 1 1\n";
        colors.append("v").append(rest).append("\n");
    }
    return colors;
}

ObjPiece& pieceAt(void* address) {
    return *static_cast<ObjPiece*>(address);
}

void addFace(void* address, tinyobj::index_t* corners, int count) {
    ObjPiece& piece = pieceAt(address);
    const glm::ivec3 counts(piece.positions.size(), piece.uvs.size(), piece.normals.size());
    for (const tinyobj::index_t& index : std::span(corners, count)) {
        glm::ivec3 corner(index.vertex_index, index.texcoord_index, index.normal_index);
        for (int i = 0; i < 3; ++i) {
            if (corner[i] >= 0) continue;
            corner[i] += counts[i] + 1;
            piece.relative.emplace_back(piece.corners.size(), i);
        }
        piece.corners.push_back(corner);
    }
    piece.faceSizes.push_back(count);
}

template <bool IsMaterial>
void addChange(void* address, const char* name) {
    ObjPiece& piece = pieceAt(address);
    piece.changes.push_back({piece.faceSizes.size(), IsMaterial, std::string(trim(name))});
}

void parse(std::string text, ObjPiece& piece) {
    tinyobj::callback_t on;
    on.vertex_cb = [](void* p, float x, float y, float z, float) { pieceAt(p).positions.emplace_back(x, y, z); };
    on.normal_cb = [](void* p, float x, float y, float z) { pieceAt(p).normals.emplace_back(x, y, z); };
    on.texcoord_cb = [](void* p, float u, float v, float) { pieceAt(p).uvs.emplace_back(u, v); };
    on.index_cb = addFace;
    on.usemtl_cb = [](void* p, const char* name, int) { addChange<true>(p, name); };
    on.object_cb = addChange<false>;
    std::istringstream stream(std::move(text));
    tinyobj::LoadObjWithCallback(stream, on, &piece);
}

}  // namespace

ObjPiece parseObjPiece(std::string text) {
    ObjPiece piece;
    normalizeLineEnds(text);
    std::string colorText = checkLines(text, piece);
    if (piece.badLine) return piece;
    parse(std::move(text), piece);
    if (!colorText.empty()) {
        ObjPiece colors;
        parse(std::move(colorText), colors);
        piece.colors = std::move(colors.positions);
        piece.colors.resize(piece.positions.size(), glm::vec3(1));
    }
    return piece;
}

std::size_t wholeObjLines(std::string_view text) {
    const char lineEnd = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    std::size_t end = text.rfind(lineEnd);
    while (end != std::string_view::npos && trim(text.substr(0, end)).ends_with('\\')) {
        end = text.rfind(lineEnd, text.rfind('\\', end));
    }
    return end + 1;  // Zero if there is none.
}

}  // namespace tbn
