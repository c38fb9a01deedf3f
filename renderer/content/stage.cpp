#include "renderer/content/stage.hpp"

#include <algorithm>

namespace tbn {
namespace {

/// A map's factor would otherwise dim it, or hide it altogether.
void letMapDecide(Material& material, Slot slot) {
    if (slot == Slot::BaseColor) material.baseColor = glm::vec4(1, 1, 1, material.baseColor.a);
    if (slot == Slot::Roughness) material.roughness = 1;
    if (slot == Slot::Metallic) material.metallic = 1;
    if (slot == Slot::Emission) material.emission = glm::vec3(1);
    if (slot == Slot::Opacity && material.alphaMode == AlphaMode::Opaque) material.alphaMode = AlphaMode::Blend;
}

/// A model that is opened together with its own textures keeps each on its own material.
bool isInUse(const std::vector<Material>& materials, const std::vector<ImageSource>& images, Slot slot,
             const Path& file) {
    return std::ranges::any_of(materials, [&](const Material& material) {
        std::error_code missing;
        return material.texture(slot) &&
               std::filesystem::equivalent(images[material.texture(slot)->image].path, file, missing);
    });
}

}  // namespace

bool Subject::has(Slot slot) const {
    return std::ranges::any_of(materials, [&](const DressedMaterial& m) { return m.texture(slot) != nullptr; });
}

std::vector<Notice> Stage::notices() const {
    std::vector<Notice> all;
    for (const Pane& pane : panes) {
        std::erase_if(all, [&](const Notice& earlier) {
            return !earlier.map.empty() && std::ranges::count(pane.subject->notices, earlier.map, &Notice::map) > 0;
        });
        for (const Notice& notice : pane.subject->notices) {
            if (std::ranges::count(all, notice) == 0) all.push_back(notice);
        }
    }
    return all;
}

std::vector<const Technique*> Stage::techniques() const {
    std::vector<const Technique*> all;
    all.reserve(panes.size());
    for (const Pane& pane : panes) all.push_back(pane.technique.get());
    return all;
}

bool readsSlot(const Technique& technique, const Material& material, Slot slot) {
    const bool seeThrough = material.alphaMode != AlphaMode::Opaque;
    if (slot == Slot::Opacity) return seeThrough;
    if (slot == Slot::BaseColor) return seeThrough || technique.needs.contains(Need::BaseColor);
    return technique.needs.contains(slot == Slot::Normal ? Need::NormalMap : Need::MaterialMaps);
}

bool showsSky(const Scene& scene, const Settings& settings, std::span<const Technique* const> techniques) {
    if (scene.transparent || scene.shows(Compare::Difference)) return false;
    if (settings.choice("background") != "auto") return settings.choice("background") == "sky";
    return !scene.environment.empty() ||
           std::ranges::any_of(techniques, [](const Technique* t) { return t->needs.contains(Need::Environment); });
}

void applyLooseTextures(std::vector<Material>& materials, std::vector<ImageSource>& images,
                        const LooseTextures& textures, bool builtinShape) {
    if (builtinShape &&
        std::ranges::any_of(textures, [](const auto& entry) { return !isBuiltin(entry.second.file); })) {
        std::ranges::fill(materials, Material{.baseColor = {0.45f, 0.45f, 0.45f, 1}, .doubleSided = true});
    }
    for (const auto& [slot, texture] : textures) {
        if (materials.size() > 1 && isInUse(materials, images, slot, texture.file)) continue;
        images.push_back({.name = texture.file.filename().string(), .path = texture.file});
        for (Material& material : materials) {
            // A replacement lies where the map that it replaces lay.
            TextureUse use = material.texture(slot).value_or(TextureUse{});
            use.image = images.size() - 1;
            use.channel = texture.channel;
            if (texture.baked) {
                use.textureFromUv = glm::mat3(1);
                material.normalScale = 1;
            }
            material.texture(slot) = use;
            letMapDecide(material, slot);
        }
    }
}

}  // namespace tbn
