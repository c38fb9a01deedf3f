#include "app/ui/viewer.hpp"

#include <fmt/format.h>

#include "app/ui/gui.hpp"
#include "app/ui/menus.hpp"
#include "app/ui/notes_panel.hpp"
#include "app/ui/sidebar.hpp"
#include "app/ui/widgets.hpp"

namespace tbn {
namespace {

using ui::px;

/// ImGui lays things out from the sizes of the frame before, so an event needs a few frames to settle.
constexpr int framesToSettle = 3;
constexpr double busySeconds = 0.03;

/// How often an idle window looks whether a file has been saved. Many files take longer to look at.
double watchSeconds(const Stage& stage) {
    return 0.04 + 0.001 * double(stage.stamps.size());
}

/// Lays the panels out around the picture, one frame at a time.
class Layout {
public:
    explicit Layout(ui::Actions& actions) : actions_(actions) {}

    void drawFrame(const Input& input) {
        Workspace& workspace = actions_.workspace;
        Messages& messages = actions_.messages;
        const glm::vec2 display = ui::vec(ImGui::GetIO().DisplaySize);
        const float top = menus_.draw(actions_);
        const float bottom = display.y - px(32);
        const float left = std::max(1.0f, display.x - sidebar.width(display.x));
        const float notes =
            ui::hasNotes(workspace, messages) ? std::min(notesHeight_, std::floor(0.4f * display.y)) : 0;

        viewport.handleInput(workspace, input, {0, top}, {left, std::max(1.0f, bottom - top - notes)});
        if (notes > 0) {
            ui::beginPanel("notes", {0, bottom - notes}, {left, notes});
            ui::notesPanel(workspace, messages);
            notesHeight_ = std::ceil(ImGui::GetCursorPosY() + px(5));
            ImGui::End();
        }
        ui::beginPanel("sidebar", {left, top - px(8)}, {display.x - left, bottom - top + px(16)});
        if (workspace.ready()) sidebar.draw(actions_, viewport);
        ImGui::End();
        drawStatus({0, bottom}, {display.x, display.y - bottom});
        actions_.dialog.draw(messages);

        // Before the picture is drawn, so that it shows in this frame what was done in it.
        workspace.update(actions_.renderer);
        glClearNamedFramebufferfv(0, GL_COLOR, 0, &colors::panel.x);
        if (!workspace.ready()) return;
        messages.attempt([&] { viewport.present(workspace, actions_.renderer, sidebar.highlight()); });
        actions_.window.setTitle("TBN Lab - " + workspace.scene().model.filename().string());
    }

    ui::Viewport viewport;
    ui::Sidebar sidebar;

private:
    void drawStatus(glm::vec2 corner, glm::vec2 size) const {
        Workspace& workspace = actions_.workspace;
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(12), px(4)));
        ui::beginPanel("status", corner, size, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleVar();
        if (Progress* progress = workspace.reading()) {
            ui::progressBar(*progress, px(480));
        } else if (workspace.ready()) {
            const Geometry& geometry = *workspace.stage().panes.front().subject->geometry;
            const std::string& status = actions_.messages.status;
            ImGui::AlignTextToFramePadding();
            ui::text(fmt::format("{}, {} triangles", geometry.model.path.filename().string(), geometry.triangles));
            ImGui::SameLine(0, px(24));
            ui::text(
                status.empty() ? "Drag to orbit, Ctrl + drag to move the light, click to probe, H for help" : status,
                colors::faint);
            ui::tooltip(status);
        }
        ImGui::End();
    }

    ui::Actions& actions_;
    ui::Menus menus_;
    float notesHeight_ = 1;
};

/// Draws for as long as something happens, and sleeps otherwise.
void runFrames(ui::Actions& actions, Gui& gui, std::optional<glm::ivec2> pictureSize) {
    Window& window = actions.window;
    Workspace& workspace = actions.workspace;
    Layout layout(actions);
    int framesDue = framesToSettle;
    int warmedGeneration = 0;
    while (!window.closed()) {
        const bool busy = workspace.reading() != nullptr || layout.sidebar.busy() || layout.viewport.showsDraft();
        if (window.wait(framesDue > 0 ? 0 : busy ? busySeconds : watchSeconds(workspace.stage())))
            framesDue = framesToSettle;
        if (workspace.reloadIfSaved()) framesDue = framesToSettle;
        if (framesDue == 0 && !busy) continue;
        framesDue = std::max(framesDue - 1, 0);

        const Input input = window.takeInput();
        if (glm::min(window.framebufferSize().x, window.framebufferSize().y) == 0) {
            workspace.update(actions.renderer);
            continue;
        }
        const int generation = workspace.generation();
        gui.beginFrame(input);
        if (input.key) actions.messages.attempt([&] { actions.press(*input.key); });
        if (!input.dropped.empty()) actions.open(input.dropped);
        layout.drawFrame(input);
        Gui::endFrame();
        window.present();

        const bool sidebarWasBusy = layout.sidebar.busy();
        layout.sidebar.update(workspace, actions.messages);
        if (gui.awaitsLetters() || workspace.generation() != generation || sidebarWasBusy != layout.sidebar.busy() ||
            (busy && workspace.reading() == nullptr && !sidebarWasBusy && !layout.viewport.showsDraft())) {
            framesDue = framesToSettle;
        }
        if (framesDue > 0 || !workspace.ready()) continue;
        if (pictureSize)
            window.growFramebuffer(*std::exchange(pictureSize, std::nullopt) - workspace.scene().resolution);
        actions.messages.attempt([&] { framesDue = layout.viewport.useIdleTime(workspace, actions.renderer) ? 1 : 0; });
        if (std::exchange(warmedGeneration, workspace.generation()) != workspace.generation()) {
            actions.messages.attempt([&] { workspace.prepareSwap(actions.renderer); });
        }
    }
}

}  // namespace

void runViewer(ViewerOptions options) {
    startWorkers();
    Preferences preferences = Preferences::load();
    Workspace workspace(options.scene, options.messages);  // It reads while the window opens.
    Window window(preferences.windowSize);
    Gui gui(window);
    Renderer renderer;
    ui::FileDialog dialog;
    ui::Actions actions{window, workspace, renderer, dialog, options.messages, preferences, options.screenshotFolder};
    actions.remember(options.namedFiles);
    runFrames(actions, gui, options.fitResolution ? std::optional(options.scene.resolution) : std::nullopt);
    if (window.framebufferSize().x > 0) preferences.windowSize = glm::vec2(window.framebufferSize()) / window.scale();
    preferences.save();
}

}  // namespace tbn
