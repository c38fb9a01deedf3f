#include "renderer/import/cut_short.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "renderer/base/text.hpp"

namespace tbn {
namespace {

std::string textAt(const Path& path, std::uint64_t offset, std::uint64_t size) {
    std::string text(std::min(size, checkedFileSize(path) - offset), '\0');
    readFilePart(path, offset, std::as_writable_bytes(std::span(text)));
    return text;
}

std::string lastLine(const Path& path) {
    const std::uint64_t size = checkedFileSize(path);
    const std::string tail = textAt(path, size - std::min<std::uint64_t>(size, 4096), 4096);
    const std::string_view text = trim(tail);
    return std::string(text.substr(text.find_last_of("\r\n") + 1));
}

/// Lines that are not empty.
std::uint64_t countLines(const Path& path, std::uint64_t offset) {
    constexpr std::uint64_t block = 1 << 20;
    std::uint64_t count = 0;
    bool inLine = false;
    for (const std::uint64_t size = checkedFileSize(path); offset < size; offset += block) {
        for (const char c : textAt(path, offset, block)) {
            const bool wasInLine = std::exchange(inLine, c != '\n' && c != '\r');
            count += inLine && !wasInLine ? 1 : 0;
        }
    }
    return count;
}

bool isCutPly(const Path& path) {
    const std::string start = lowercase(textAt(path, 0, 1 << 20));
    if (!withoutByteOrderMark(start).starts_with("ply")) return false;
    const std::size_t headerEnd = start.find_first_of("\r\n", start.find("end_header"));
    if (headerEnd == std::string::npos) return true;

    bool isText = false;
    bool endsWithFaces = false;
    std::uint64_t elements = 0;
    std::istringstream header(replaceAll(start.substr(0, headerEnd), "\r", "\n"));
    for (std::string line; std::getline(header, line);) {
        std::string keyword;
        std::string name;
        std::uint64_t count = 0;
        std::istringstream(line) >> keyword >> name >> count;
        if (keyword == "format") isText = name == "ascii";
        if (keyword != "element" || count == 0) continue;
        elements += count;
        endsWithFaces = name == "face";
    }
    // A binary element takes a byte at the least. assimp notices a smaller loss, but only after allocating.
    if (!isText) return checkedFileSize(path) - headerEnd <= elements;
    if (countLines(path, headerEnd) < elements) return true;

    std::istringstream face(lastLine(path));
    std::int64_t cornersLeft = 0;
    face >> cornersLeft;
    for (std::string word; face >> word;) --cornersLeft;
    return endsWithFaces && cornersLeft > 0;
}

bool isCutStl(const Path& path) {
    const std::string start = lowercase(textAt(path, 0, 512));
    const bool isText = trim(withoutByteOrderMark(start)).starts_with("solid") && start.find('\0') == std::string::npos;
    return isText && !lowercase(trim(lastLine(path))).starts_with("endsolid");
}

}  // namespace

bool isCutShort(const Path& path) {
    const std::string extension = extensionOf(path);
    return (extension == ".ply" && isCutPly(path)) || (extension == ".stl" && isCutStl(path));
}

}  // namespace tbn
