#include "renderer/scene/shader_text.hpp"

#include <algorithm>
#include <cstdio>
#include <optional>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/import/file_search.hpp"

namespace tbn {
namespace {

constexpr std::size_t maxIncludeDepth = 64;

/// Fills in a line's code and annotation. `inComment` carries a block comment from line to line.
void separateComments(ShaderText::Line& line, bool& inComment) {
    const std::string_view text = line.text;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        if (rest.starts_with(inComment ? "*/" : "/*")) {
            inComment = !inComment;
            line.code += ' ';
            ++i;
        } else if (!inComment && rest.starts_with("//")) {
            if (rest.starts_with("//@")) line.annotation = trim(rest.substr(3));
            break;
        } else if (!inComment) {
            line.code += text[i];
        }
    }
    line.code = trim(line.code);
}

/// What follows `#name`, if the line is that directive.
std::optional<std::string_view> directive(std::string_view code, std::string_view name) {
    if (!code.starts_with('#')) return std::nullopt;
    code = trim(code.substr(1));
    return code.starts_with(name) ? std::optional(trim(code.substr(name.size()))) : std::nullopt;
}

Path findInclude(std::string_view quoted, const Path& from, const std::string& place) {
    if (quoted.size() < 3 || !quoted.starts_with('"') || !quoted.ends_with('"')) {
        throw Error("{}: write an include as #include \"lib/normal_map.glsl\".", place);
    }
    const std::string name = replaceAll(quoted.substr(1, quoted.size() - 2), "\\", "/");
    for (const Path& folder : {from.parent_path(), builtinPath("shaders")}) {
        if (const Path found = FileSearch(from).findByPath(folder, name); !found.empty())
            return found.lexically_normal();
    }
    std::vector<std::string> known;
    for (const Path& file : listFolder(builtinPath("shaders/lib"))) known.push_back("lib/" + file.filename().string());
    throw Error("{}: \"{}\" is neither beside this file nor built in. {}", place, name, suggestion(name, known));
}

void expand(ShaderText& shader, const Path& file, ShaderStage stage, std::vector<Path> includers) {
    const std::string text = readText(file);
    const std::size_t fileIndex = shader.files.size();
    shader.files.push_back(file);
    includers.push_back(file);
    bool inComment = false;
    int number = 0;
    for (const std::string_view piece : split(text, '\n')) {
        ShaderText::Line line{.text = std::string(piece), .file = fileIndex, .number = ++number};
        separateComments(line, inComment);
        if (line.annotation == "vertex" || line.annotation == "fragment") {
            stage = line.annotation == "vertex" ? ShaderStage::Vertex : ShaderStage::Fragment;
            line.annotation.clear();
        }
        line.stage = stage;
        if (const auto quoted = directive(line.code, "include")) {
            const std::string place = shader.placeOf(line);
            const Path included = findInclude(*quoted, file, place);
            if (std::ranges::count(includers, included) > 0 || includers.size() > maxIncludeDepth) {
                throw Error("{}: including {} here makes a cycle. Remove one of the includes.", place, *quoted);
            }
            if (std::ranges::count(shader.files, included) > 0) continue;
            // The built-in files say for themselves which stage each part is for.
            expand(shader, included, isBuiltin(included) ? ShaderStage::Both : stage, includers);
        } else if (!directive(line.code, "version")) {
            shader.lines.push_back(std::move(line));
        }
    }
    if (inComment) throw Error("{}: a /* comment is never closed. Add */.", file.string());
}

}  // namespace

void ShaderText::append(const Path& file) {
    expand(*this, file.lexically_normal(), ShaderStage::Both, {});
}

std::string ShaderText::placeOf(const Line& line) const {
    return fmt::format("{}:{}", files[line.file].string(), line.number);
}

std::string ShaderText::source(ShaderStage stage, std::string_view definitions) const {
    // Each of `lines` gives one line, so that a number in the driver's log is an index into them.
    std::string text = fmt::format("#version 450 core\n#define VARYING {}\n{}#line 1\n",
                                   stage == ShaderStage::Vertex ? "out" : "in", definitions);
    for (const Line& line : lines) {
        if (line.stage == stage || line.stage == ShaderStage::Both) text += line.code;
        text += '\n';
    }
    return text;
}

std::string ShaderText::explain(std::string_view log) const {
    std::vector<std::string> messages;
    for (const std::string_view piece : split(trim(log), '\n')) {
        const std::string message(piece);
        messages.push_back(message);
        // As Mesa, NVIDIA and AMD write a place.
        for (const char* pattern : {"%*1u:%9zu(%*9u): %n", "%*1u(%9zu) : %n", "ERROR: %*1u:%9zu: %n"}) {
            std::size_t number = 0;
            int length = 0;
            if (std::sscanf(message.c_str(), pattern, &number, &length) == 1 && length > 0 && number > 0 &&
                number <= lines.size()) {
                messages.back() = fmt::format("{}: {}", placeOf(lines[number - 1]), message.substr(length));
            }
        }
    }
    // The first errors cause the rest.
    messages.resize(std::min<std::size_t>(messages.size(), 4));
    return join(messages, "\n");
}

}  // namespace tbn
