#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "renderer/base/files.hpp"

namespace tbn {

/// What the window remembers between runs. Nothing here affects a picture, so a lost or damaged file is no error.
struct Preferences {
    /// Before the display's scale.
    glm::ivec2 windowSize{1280, 720};
    /// The latest first.
    std::vector<Path> recentFiles;

    [[nodiscard]] static Preferences load();
    void save() const;
    void remember(const Path& file);
};

}  // namespace tbn
