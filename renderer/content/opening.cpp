#include "renderer/content/opening.hpp"

#include <algorithm>

#include "renderer/base/error.hpp"
#include "renderer/content/library.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"
#include "renderer/import/texture_set.hpp"
#include "renderer/maps/classify.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/scene_file.hpp"

namespace tbn {
namespace {

void refuseMoreThan(std::size_t most, const std::vector<Path>& files, const char* what) {
    if (files.size() <= most) return;
    throw Error("{}: at most {} can be shown at once. Leave this one out.", files[most].string(), what);
}

/// How good a normal map the image makes: a real one is better than heights, and needing no correction is best.
int meritAsNormalMap(const Path& file) {
    const MapReading reading = classifyMap(readImage(file)).reading;
    if (reading.kind == MapKind::Other) return 0;
    return reading.kind == MapKind::Height ? 1 : reading == MapReading{} ? 3 : 2;
}

LooseTextures sortIntoSlots(const std::vector<Path>& files) {
    LooseTextures textures;
    for (const Path& file : files) {
        std::vector<SlotGuess> guesses = slotsFromName(file);
        if (guesses.empty() && (!namesRole(file) || files.size() == 1)) {
            guesses = {{meritAsNormalMap(file) > 0 ? Slot::Normal : Slot::BaseColor, 0}};
        }
        for (const SlotGuess& guess : guesses) {
            const auto rival = textures.find(guess.slot);
            if (rival == textures.end() ||
                (guess.slot == Slot::Normal && meritAsNormalMap(file) > meritAsNormalMap(rival->second.file))) {
                textures[guess.slot] = {file, guess.channel};
            }
        }
    }
    return textures;
}

/// A correction was meant for one map, and would spoil the next. A lesson's settings are its point.
void forgetMapCorrections(Scene& scene) {
    if (scene.lesson) return;
    for (Pane& pane : scene.panes) pane.title.clear();
    for (const Parameter& parameter : commonParameters()) {
        if (parameter.group != Parameter::Group::Map) continue;
        scene.values.erase(parameter.name);
        for (Pane& pane : scene.panes) pane.values.erase(parameter.name);
    }
}

void showModels(Scene& scene, const std::vector<Path>& models) {
    refuseMoreThan(2, models, "two models");
    scene.textures.clear();
    putModel(scene, models.front());
    if (models.size() == 2) ensureTwoPanes(scene);
    for (std::size_t i = 1; models.size() == 2 && i < scene.panes.size(); i += 2) scene.panes[i].model = models.back();
}

}  // namespace

FileKind kindOf(const Path& file) {
    const std::string extension = extensionOf(file);
    if (isFolder(file) || extension == ".hdr") return FileKind::Environment;
    if (extension == ".exr") return namesRole(file) ? FileKind::Texture : FileKind::Environment;
    if (extension == ".json") return FileKind::Scene;
    if (extension == ".glsl") return FileKind::Technique;
    if (hasImageExtension(file)) return FileKind::Texture;
    return hasModelExtension(file) ? FileKind::Model : FileKind::Unknown;
}

Scene withFiles(Scene scene, std::span<const Path> files) {
    std::map<FileKind, std::vector<Path>> named;
    for (const Path& file : files) {
        if (!isFolder(file)) checkedFileSize(file);
        named[kindOf(file)].push_back(file);
    }
    // A model's own side files come along when a whole folder's contents are dropped.
    if (!named[FileKind::Unknown].empty() && named[FileKind::Model].empty()) {
        throw Error(
            "{}: this kind of file cannot be opened. Open a model, an image, a sky (.hdr, .exr or a folder), "
            "a technique (.glsl) or a scene (.json).",
            named[FileKind::Unknown].front().string());
    }
    if (!named[FileKind::Model].empty()) std::erase_if(named[FileKind::Texture], hasUnreadImageExtension);
    refuseMoreThan(1, named[FileKind::Scene], "one scene");
    refuseMoreThan(1, named[FileKind::Environment], "one sky");
    refuseMoreThan(2, named[FileKind::Technique], "two techniques");

    for (const Path& file : named[FileKind::Scene]) scene = readScene(file);
    if (!named[FileKind::Model].empty()) showModels(scene, named[FileKind::Model]);
    for (const Path& file : named[FileKind::Environment]) scene.environment = file;
    if (named[FileKind::Technique].size() == 2) ensureTwoPanes(scene);
    for (std::size_t i = 0; i < named[FileKind::Technique].size(); ++i) {
        scene.panes[i].technique = named[FileKind::Technique][i].string();
    }
    if (!named[FileKind::Texture].empty() && named[FileKind::Model].empty() && scene.model == catalog().shapes[0]) {
        showModels(scene, {catalog().textureShape});
    }
    for (const auto& [slot, texture] : sortIntoSlots(named[FileKind::Texture])) putTexture(scene, slot, texture);
    return scene;
}

std::vector<std::string> filesLeftOut(const Scene& scene, std::span<const Path> files) {
    std::vector<std::string> remarks;
    for (const Path& file : files) {
        const bool sideFile = extensionOf(file) == ".mtl" || extensionOf(file) == ".bin";
        if (sideFile || kindOf(file) == FileKind::Scene || std::ranges::count(filesOf(scene), file) > 0) continue;
        remarks.push_back(fmt::format("{} is not used: {}.", file.filename().string(),
                                      kindOf(file) == FileKind::Texture && !hasUnreadImageExtension(file)
                                          ? "no slot is left for it"
                                          : "its format is not read"));
    }
    return remarks;
}

void putModel(Scene& scene, const Path& model) {
    scene.model = model;
    scene.camera.position = scene.camera.focalPoint = std::nullopt;
    for (Pane& pane : scene.panes) pane.model = pane.normalMap = Path();
    if (!scene.textures.contains(Slot::Normal)) forgetMapCorrections(scene);
}

void putTexture(Scene& scene, Slot slot, const LooseTexture& texture) {
    scene.textures[slot] = texture;
    if (slot != Slot::Normal) return;
    for (Pane& pane : scene.panes) pane.normalMap.clear();
    forgetMapCorrections(scene);
}

void ensureTwoPanes(Scene& scene) {
    if (scene.panes.size() == 1) scene.panes.push_back({scene.panes.front().technique});
}

}  // namespace tbn
