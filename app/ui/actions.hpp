#pragma once

#include "app/platform/window.hpp"
#include "app/ui/file_dialog.hpp"
#include "app/ui/preferences.hpp"
#include "app/ui/workspace.hpp"

namespace tbn::ui {

enum class Popup { None, Help, About, Screenshot };

/// What the menus and the keys do. Each may throw Error.
struct Actions {
    Window& window;
    Workspace& workspace;
    Renderer& renderer;
    FileDialog& dialog;
    Messages& messages;
    Preferences& preferences;
    Path screenshotFolder;
    Path sceneFile;
    Popup popup = Popup::None;

    /// Adds them to the recent files.
    void remember(const std::vector<Path>& files);
    void open(const std::vector<Path>& files);
    void chooseFiles();
    void saveScene();
    /// Under a name that is not taken.
    void saveScreenshot(glm::ivec2 size);
    void copyCommand();
    void frameModel();
    void swapSpaces();

    /// Does what the key is for, if anything.
    void press(const Input::Key& key);
};

}  // namespace tbn::ui
