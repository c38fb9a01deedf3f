#pragma once

#include <chrono>

#include "app/platform/window.hpp"
#include "app/ui/drafts.hpp"

namespace tbn::ui {

/// The picture in the window, and what the mouse does to it.
class Viewport {
public:
    /// Lays itself out at this place, in pixels from the window's top left, and turns the mouse into edits.
    void handleInput(Workspace& workspace, const Input& input, glm::vec2 corner, glm::vec2 size);

    /// Copies the picture to the window, drawing it first if anything in it has changed.
    void present(const Workspace& workspace, Renderer& renderer, const std::shared_ptr<const Highlight>& highlight);

    /// Prepares drafts, and measures again what was measured cold. Returns whether there is something new to show.
    bool useIdleTime(const Workspace& workspace, Renderer& renderer);

    /// Whether the picture is a draft, to be drawn properly once the user lets go.
    [[nodiscard]] bool showsDraft() const { return drawn_ && drawn_->options.draftScale; }

    /// A pane's top left corner in the window.
    [[nodiscard]] glm::vec2 paneCorner(const Scene& scene, std::size_t pane) const;

    /// The pixel of a pane that the cursor is on.
    std::optional<glm::ivec2> hovered;
    /// Whether that was clicked without dragging, in this frame.
    bool clicked = false;

private:
    using Clock = std::chrono::steady_clock;
    enum class Drag { None, Orbit, Pan, Zoom, Light, Wipe };
    struct Drawn {
        Scene scene;
        int generation = 0;
        DrawOptions options;

        bool operator==(const Drawn&) const = default;
    };

    void drag(Workspace& workspace, glm::vec2 cursor);
    void drawCosts(const Workspace& workspace) const;
    void redraw(const Workspace& workspace, Renderer& renderer);

    glm::vec2 corner_{0};
    glm::vec2 size_{1};
    Drag drag_ = Drag::None;
    glm::vec2 lastCursor_{0};
    bool moved_ = false;
    Clock::time_point lastWheel_;

    std::optional<Drawn> drawn_;
    const Picture* picture_ = nullptr;
    std::size_t pictureNumber_ = 0;
    std::vector<double> costs_;
    /// The first picture of new content also pays for uploading and compiling it.
    bool costsAreCold_ = false;
    std::pair<int, std::size_t> contentDrawn_;
    Drafts drafts_;
};

}  // namespace tbn::ui
