#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "renderer/import/model.hpp"
#include "renderer/scene/camera.hpp"
#include "renderer/scene/parameter.hpp"

namespace tbn {

enum class Compare { SideBySide, Wipe, Difference };
inline const std::vector<std::string> compareNames{"side-by-side", "wipe", "difference"};
/// In the order of Slot.
inline const std::vector<std::string> slotNames{"base_color", "normal",   "roughness", "metallic",
                                                "occlusion",  "emission", "opacity"};

/// An image that replaces one slot of every material.
struct LooseTexture {
    Path file;
    int channel = 0;
    /// It was baked for the mesh's own UVs, and so takes no tiling or strength from the map that it replaces.
    bool baked = false;

    bool operator==(const LooseTexture&) const = default;
};
using LooseTextures = std::map<Slot, LooseTexture>;

struct Pane {
    /// A built-in technique's name, or a file's path.
    std::string technique;
    /// These are unlinked: they hold for this pane alone.
    Values values;
    /// In place of the scene's, unless empty.
    Path model;
    Path normalMap;
    /// Labels it, in place of a list of what sets it apart.
    std::string title;

    bool operator==(const Pane&) const = default;
};

/// What a lesson says beside its picture.
struct Lesson {
    std::string title;
    std::string text;
    std::string formula;
    std::string tryParameter;
    std::string tryText;

    bool operator==(const Lesson&) const = default;
};

/// Everything that decides a picture, as a plain value.
struct Scene {
    Path model;
    LooseTextures textures;
    /// Empty for the built-in sky.
    Path environment;
    /// One, two, or four in two rows. A wipe or a difference shows the first two.
    std::vector<Pane> panes;
    Compare compare = Compare::SideBySide;
    /// These hold for every pane whose technique has them.
    Values values;
    Camera camera;
    glm::ivec2 resolution{1280, 720};
    int samples = 4;
    bool transparent = false;
    std::optional<Lesson> lesson;

    [[nodiscard]] std::size_t shownPanes() const {
        return compare == Compare::SideBySide ? panes.size() : std::min<std::size_t>(panes.size(), 2);
    }
    [[nodiscard]] bool shows(Compare mode) const { return panes.size() > 1 && compare == mode; }
    [[nodiscard]] const Path& modelOf(const Pane& pane) const { return pane.model.empty() ? model : pane.model; }
    [[nodiscard]] LooseTextures texturesOf(const Pane& pane) const {
        LooseTextures all = textures;
        if (!pane.normalMap.empty()) all[Slot::Normal] = {.file = pane.normalMap, .baked = true};
        return all;
    }

    bool operator==(const Scene&) const = default;
};

}  // namespace tbn
