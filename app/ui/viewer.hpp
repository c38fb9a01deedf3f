#pragma once

#include "app/ui/messages.hpp"
#include "renderer/scene/scene.hpp"

namespace tbn {

struct ViewerOptions {
    Scene scene;
    /// Whether the window should grow or shrink until its picture has the scene's resolution.
    bool fitResolution = false;
    Path screenshotFolder;
    /// For the list of recent files.
    std::vector<Path> namedFiles;
    Messages messages;
};

/// Opens the window, and returns when it is closed. Throws Error if it cannot be opened.
void runViewer(ViewerOptions options);

}  // namespace tbn
