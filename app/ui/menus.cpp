#include "app/ui/menus.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/ui/widgets.hpp"
#include "renderer/content/opening.hpp"
#include "renderer/gl/driver.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn::ui {
namespace {

template <typename Action>
void item(Actions& actions, const std::string& name, const char* keys, const Action& action, bool enabled = true) {
    if (ImGui::MenuItem(label(name).c_str(), keys, false, enabled)) actions.messages.attempt(action);
}

void fileMenu(Actions& actions) {
    const bool ready = actions.workspace.ready();
    item(actions, "Open...", "Ctrl+O", [&] { actions.chooseFiles(); });
    if (ImGui::BeginMenu("Open recent", !actions.preferences.recentFiles.empty())) {
        for (const Path& file : std::vector(actions.preferences.recentFiles)) {
            item(actions, file.string(), nullptr, [&] { actions.open({file}); });
        }
        ImGui::EndMenu();
    }
    item(actions, "Start over", nullptr, [&] { actions.workspace.show(openingScene()); });
    ImGui::Separator();
    item(
        actions, "Save the scene...", "Ctrl+S", [&] { actions.saveScene(); }, ready);
    item(
        actions, "Screenshot", "F12", [&] { actions.saveScreenshot(actions.workspace.scene().resolution); }, ready);
    item(
        actions, "Screenshot at any size...", nullptr, [&] { actions.popup = Popup::Screenshot; }, ready);
    item(
        actions, "Copy the render command", nullptr, [&] { actions.copyCommand(); }, ready);
    ImGui::Separator();
    item(actions, "Quit", "Ctrl+Q", [&] { actions.window.close(); });
}

void shapesMenu(Actions& actions) {
    for (const Path& shape : catalog().shapes) {
        item(actions, titleOf(shape.stem().string()), nullptr, [&] {
            actions.workspace.open([shape](Scene& scene) {
                // Loose textures move from shape to shape, but those of the user's own model stay behind.
                if (!isBuiltin(scene.model)) scene.textures.clear();
                putModel(scene, shape);
            });
        });
    }
    ImGui::Separator();
    const Scene& shown = actions.workspace.scene();
    item(
        actions, "Remove the loose textures", nullptr,
        [&] { actions.workspace.edit([](Scene& scene) { scene.textures.clear(); }); }, !shown.textures.empty());
    item(
        actions, "Use the built-in sky", nullptr,
        [&] { actions.workspace.edit([](Scene& scene) { scene.environment.clear(); }); }, !shown.environment.empty());
}

void lessonsMenu(Actions& actions) {
    for (std::size_t i = 0; i < catalog().lessons.size(); ++i) {
        item(actions, fmt::format("{}.  {}", i + 1, lessonTitles()[i]), nullptr,
             [&] { actions.workspace.showLesson(catalog().lessons[i]); });
    }
}

/// They stand in the bar, where they do not move from lesson to lesson.
void lessonButtons(Workspace& workspace) {
    const std::vector<std::string>& lessons = catalog().lessons;
    const std::size_t current =
        std::ranges::find(lessonTitles(), workspace.scene().lesson->title) - lessonTitles().begin();
    ImGui::Dummy({px(24), 0});
    ImGui::PushStyleColor(ImGuiCol_Text, colors::accent);
    if (current < lessons.size()) {
        if (ImGui::MenuItem("Previous", nullptr, false, current > 0)) workspace.showLesson(lessons[current - 1]);
        if (ImGui::MenuItem("Next", nullptr, false, current + 1 < lessons.size()))
            workspace.showLesson(lessons[current + 1]);
    }
    if (ImGui::MenuItem("Leave the lesson")) workspace.leaveLessons();
    ImGui::PopStyleColor();
    if (current < lessons.size()) text(fmt::format("{} of {}", current + 1, lessons.size()), colors::faint);
}

void viewMenu(Actions& actions) {
    item(actions, "Swap tangent and world space", "Space", [&] { actions.swapSpaces(); });
    item(actions, "Frame the model", "Enter", [&] { actions.frameModel(); });
}

void helpMenu(Actions& actions) {
    item(actions, "Keys and mouse", "H", [&] { actions.popup = Popup::Help; });
    item(actions, "About", nullptr, [&] { actions.popup = Popup::About; });
}

void drawHelp() {
    text("Keys and mouse", colors::text, Font::Heading);
    const std::vector<std::pair<std::string, std::string>> rows{
        {"Left drag", "Orbit"},
        {"Middle drag", "Pan"},
        {"Wheel, right drag", "Zoom"},
        {"Ctrl + left drag", "Move the light"},
        {"Click", "Pin the probe to a pixel"},
        {"Drop files", "Open a model, textures, a sky, a technique or a scene"},
        {"Space", "Swap tangent space and world space"},
        {"Enter", "Frame the model"},
        {"F12", "Save the view as a new PNG"},
        {"Ctrl + click a slider", "Type its value"},
        {"Ctrl+O, Ctrl+S, Ctrl+Q", "Open, save the scene, quit"}};
    for (const auto& [input, effect] : rows) {
        text(input, colors::code);
        ImGui::SameLine(px(190));
        text(effect);
    }
}

void drawAbout() {
    text("TBN Lab " TBNLAB_VERSION, colors::text, Font::Heading);
    text("Shows how normal mapping works and why a normal map looks wrong.");
    text("Drawn by " + gl::driverName(), colors::faint);
    text("MIT licence. With Dear ImGui " IMGUI_VERSION ", GLFW, glad, glm, stb, assimp and others.", colors::faint);
}

}  // namespace

void Menus::drawPopup(Actions& actions) {
    if (actions.popup == Popup::None) return;
    ImGui::SetNextWindowPos(im(vec(ImGui::GetIO().DisplaySize) / 2.0f), ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(20), px(16)));
    ImGui::Begin("popup", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (actions.popup == Popup::Help) drawHelp();
    if (actions.popup == Popup::About) drawAbout();
    if (actions.popup == Popup::Screenshot) {
        text(fmt::format("Width and height, up to {}", limits::outputSide), colors::text, Font::Heading);
        ImGui::SetNextItemWidth(px(240));
        ImGui::InputInt2("##size", &screenshotSize_.x);
        if (ImGui::Button("Save", {px(90), 0}) &&
            actions.messages.attempt([&] { actions.saveScreenshot(screenshotSize_); })) {
            actions.popup = Popup::None;
        }
        ImGui::SameLine();
    }
    if (ImGui::Button("Close", {px(90), 0})) actions.popup = Popup::None;
    ImGui::End();
}

float Menus::draw(Actions& actions) {
    float height = 0;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(px(8), px(7)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0f);
    const bool visible = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar(2);
    if (visible) {
        const std::array<std::pair<const char*, void (*)(Actions&)>, 5> menus{{{"File", fileMenu},
                                                                               {"Shapes", shapesMenu},
                                                                               {"Lessons", lessonsMenu},
                                                                               {"View", viewMenu},
                                                                               {"Help", helpMenu}}};
        for (const auto& [name, fill] : menus) {
            if (!ImGui::BeginMenu(name)) continue;
            fill(actions);
            ImGui::EndMenu();
        }
        if (actions.workspace.scene().lesson) lessonButtons(actions.workspace);
        height = ImGui::GetWindowHeight();
        ImGui::EndMainMenuBar();
    }
    drawPopup(actions);
    return height;
}

}  // namespace tbn::ui
