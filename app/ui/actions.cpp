#include "app/ui/actions.hpp"

#include <cctype>

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>

#include "renderer/content/opening.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/scene/command_line.hpp"
#include "renderer/scene/editing.hpp"
#include "renderer/scene/scene_file.hpp"

namespace tbn::ui {
namespace {

/// GLFW's key codes are places on a US keyboard. A shortcut follows the letter, where the layout has Latin ones.
int letterOf(const Input::Key& key) {
    const char* name = glfwGetKeyName(key.key, key.scancode);
    const bool latin = name != nullptr && name[0] > ' ' && name[1] == '\0';
    return latin ? std::toupper(name[0]) : key.key;  // GLFW's codes are those of the capitals.
}

}  // namespace

void Actions::remember(const std::vector<Path>& files) {
    for (const Path& file : files) {
        preferences.remember(file);
        if (kindOf(file) == FileKind::Scene && !isBuiltin(file)) sceneFile = file;
    }
}

void Actions::open(const std::vector<Path>& files) {
    remember(files);
    workspace.openFiles(files);
}

void Actions::chooseFiles() {
    dialog.open(
        "Open a model, textures, a sky, a technique or a scene",
        [](const Path& file) { return kindOf(file) != FileKind::Unknown; },
        [this](const std::vector<Path>& files) { open(files); });
}

void Actions::saveScene() {
    dialog.save("Save the scene", sceneFile.empty() ? Path("scene.json") : sceneFile, [this](const Path& file) {
        writeScene(file, workspace.scene());
        sceneFile = file;
        preferences.remember(file);
        messages.status = "Saved " + file.string();
    });
}

void Actions::saveScreenshot(glm::ivec2 size) {
    Scene scene = workspace.scene();
    scene.resolution = size;
    checkLimits(scene);
    const Bytes png = encodePng(renderer.capture(scene, workspace.stage()));
    std::error_code ignored;  // Writing the file reports it better.
    std::filesystem::create_directories(screenshotFolder, ignored);
    for (int number = 1;; ++number) {
        const Path file = screenshotFolder / fmt::format("tbnlab-{:03}.png", number);
        if (isFile(file) || !writeNewFile(file, png)) continue;
        messages.status = "Saved " + std::filesystem::absolute(file).lexically_normal().string();
        return;
    }
}

void Actions::copyCommand() {
    window.copyToClipboard("tbnlab render " + shellLine(renderArguments(workspace.scene())) + " --output view.png");
    messages.status = "Copied the command that renders this view.";
}

void Actions::frameModel() {
    Camera camera = workspace.scene().camera;
    camera.position = camera.focalPoint = std::nullopt;
    workspace.look(camera);
}

void Actions::swapSpaces() {
    workspace.edit(tbn::swapSpaces);
}

void Actions::press(const Input::Key& key) {
    if (key.action != GLFW_PRESS) return;
    const int letter = letterOf(key);
    const bool control = (key.mods & GLFW_MOD_CONTROL) != 0;
    if (control && letter == GLFW_KEY_Q) return window.close();
    if (key.key == GLFW_KEY_ESCAPE || (popup == Popup::Help && letter == GLFW_KEY_H)) {
        popup = Popup::None;
        return dialog.cancel();
    }
    if (dialog.isOpen() || ImGui::GetIO().WantTextInput) return;
    if (control && letter == GLFW_KEY_O) return chooseFiles();
    if (letter == GLFW_KEY_H || key.key == GLFW_KEY_F1) popup = Popup::Help;
    if (key.key == GLFW_KEY_SPACE) return swapSpaces();
    if (!workspace.ready()) return;
    if (control && letter == GLFW_KEY_S) return saveScene();
    if (key.key == GLFW_KEY_ENTER || key.key == GLFW_KEY_KP_ENTER) return frameModel();
    if (key.key == GLFW_KEY_F12) return saveScreenshot(workspace.scene().resolution);
}

}  // namespace tbn::ui
