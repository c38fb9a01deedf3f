#include "renderer/import/file_search.hpp"

#include <algorithm>
#include <charconv>

#include "renderer/base/text.hpp"
#include "renderer/image/codecs.hpp"

namespace tbn {
namespace {

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool isEscape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : text[i];
        if (isEscape) i += 2;
    }
    return decoded;
}

/// What a reference may mean: decoded, and as written in case its "%" is part of the name.
std::array<Path, 2> readingsOf(std::string_view reference) {
    std::string text = replaceAll(trim(replaceAll(reference, "\"", "")), "\\", "/");
    if (text.starts_with("file://")) {
        text.erase(0, std::string_view("file://").size());
    } else if (text.starts_with("//")) {  // Blender's way to say "beside this file".
        text.erase(0, 2);
    }
    return {percentDecoded(text), text};
}

void addOnce(std::vector<Path>& paths, const Path& path) {
    if (std::ranges::find(paths, path) == paths.end()) paths.push_back(path);
}

}  // namespace

const FileSearch::Listing& FileSearch::listing(const Path& folder) {
    const auto [found, isNew] = listings_.try_emplace(folder);
    if (isNew) {
        for (const Path& entry : listFolder(folder)) found->second.emplace(lowercase(entry.filename().string()), entry);
    }
    return found->second;
}

/// Follows a path step by step, each in any letter case. Empty if it leads nowhere.
Path FileSearch::resolve(Path folder, const Path& relative) {
    for (const Path& step : relative) {
        if (const Path exact = folder / step; isFile(exact) || isFolder(exact)) {
            folder = step == "." ? folder : exact;
            continue;
        }
        const Listing& entries = listing(folder);
        const auto found = entries.find(lowercase(step.string()));
        if (found == entries.end()) return {};
        folder = found->second;
    }
    return folder;
}

Path FileSearch::findByPath(const Path& folder, std::string_view reference) {
    for (const Path& reading : readingsOf(reference)) {
        if (Path found = resolve(folder, reading); isFile(found)) return found;
    }
    return {};
}

/// The likeliest first. Only those that exist.
std::vector<Path> FileSearch::textureFolders(const Path& namedIn, const Path& reference) {
    std::vector<Path> folders;
    const auto consider = [&](const Path& base, const Path& relative) {
        if (const Path folder = resolve(base, relative); isFolder(folder)) addOnce(folders, folder);
    };
    // The end of a stale path often still holds, and tells two images of one name apart.
    const Path stale = reference.parent_path().relative_path();
    consider(modelFolder_, stale.parent_path().filename() / stale.filename());
    consider(modelFolder_, stale.filename());
    addOnce(folders, namedIn);
    addOnce(folders, modelFolder_);
    for (const Path& base : {modelFolder_, modelFolder_ / ".."}) {
        for (const char* name : {"textures", "texture", "tex", "maps", "images", "materials", "sourceimages"}) {
            consider(base, name);
        }
    }
    for (const auto& [name, entry] : listing(modelFolder_)) {
        if (name.ends_with(".fbm")) addOnce(folders, entry);
    }
    return folders;
}

Path FileSearch::companion(std::string_view reference) {
    const Path found = findByPath(modelFolder_, reference);
    return found.empty() ? findByPath(modelFolder_, readingsOf(reference).back().filename().string()) : found;
}

ImageSource FileSearch::image(std::string_view reference, const Path& namedIn) {
    const auto [decoded, written] = readingsOf(reference);
    const std::string name = decoded.filename().string();
    std::vector<Path> tried;
    for (const Path& folder : {namedIn, modelFolder_}) {
        if (const Path found = findByPath(folder, reference); !found.empty()) return {name, found};
        // A path on another machine's drive is no place to suggest.
        if (decoded.string().find(':') != 1) addOnce(tried, folder / decoded);
    }
    const std::vector<Path> folders = textureFolders(namedIn, decoded);
    for (const Path& folder : folders) {
        if (const Path found = findByPath(folder, written.filename().string()); !found.empty()) return {name, found};
        addOnce(tried, folder / name);
    }
    const std::string stem = lowercase(decoded.stem().string());
    for (const Path& folder : folders) {
        const Listing& entries = listing(folder);
        for (auto entry = entries.lower_bound(stem + "."); entry != entries.lower_bound(stem + "/"); ++entry) {
            const Path& other = entry->second;
            if (Path(entry->first).stem() == stem && hasImageExtension(other) && isFile(other)) {
                return {other.filename().string(), other};
            }
        }
    }
    return {.name = name, .placesTried = tried};
}

std::size_t addImage(Model& model, ImageSource image) {
    const auto found = std::ranges::find_if(model.images, [&](const ImageSource& other) {
        return other.embedded == image.embedded && other.path.native() == image.path.native() &&
               (!image.missing() || other.name == image.name);
    });
    if (found != model.images.end()) return found - model.images.begin();
    model.images.push_back(std::move(image));
    return model.images.size() - 1;
}

}  // namespace tbn
