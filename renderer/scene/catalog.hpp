#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "renderer/scene/scene.hpp"
#include "renderer/scene/technique.hpp"

namespace tbn {

/// What is built in, from assets/catalog.json. That file is why no code knows a technique or a lesson by name.
struct Catalog {
    /// The first is the default.
    std::vector<std::string> techniques;
    /// The two techniques that Space swaps.
    std::array<std::string, 2> spaces;
    /// The parameters whose sliders are always in view.
    std::vector<std::string> keySliders;
    std::vector<std::string> lessons;
    /// The lesson with a button of its own.
    std::string layoutLesson;
    /// The first is the default model.
    std::vector<Path> shapes;
    /// What a texture is shown on when there is no model.
    Path textureShape;
    Path sky;
};

[[nodiscard]] const Catalog& catalog();

/// Whether a pane's technique is a path and not a built-in name.
[[nodiscard]] bool isTechniqueFile(const std::string& technique);

/// A file is read afresh each time; a built-in technique only once.
[[nodiscard]] std::shared_ptr<const Technique> loadTechnique(const std::string& nameOrFile);

[[nodiscard]] Scene lessonScene(const std::string& name);
/// In the catalog's order.
[[nodiscard]] const std::vector<std::string>& lessonTitles();

/// The default model in one pane of the default technique.
[[nodiscard]] Scene plainScene();
/// The default model in the two spaces, side by side.
[[nodiscard]] Scene openingScene();

}  // namespace tbn
