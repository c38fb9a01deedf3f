#pragma once

#include "app/ui/viewport.hpp"

namespace tbn::ui {

/// The shaders' values at the hovered or pinned pixel, with the tangent frame drawn there and the texel marked on
/// the normal map.
class ProbePanel {
public:
    void draw(const Workspace& workspace, Renderer& renderer, const Viewport& viewport);
    /// Pins a pixel, or lets go of it if it is the pinned one.
    void pin(glm::ivec2 pixel);

private:
    struct Question {
        Scene scene;
        int generation = 0;
        glm::ivec2 pixel{0};

        bool operator==(const Question&) const = default;
    };

    void drawValues(const Workspace& workspace) const;
    void drawMap(const Workspace& workspace, Renderer& renderer);
    void drawFrames(const Workspace& workspace, const Viewport& viewport) const;

    std::optional<glm::ivec2> pinned_;
    std::optional<Question> asked_;
    std::vector<Probe> probes_;
    std::size_t material_ = 0;
};

}  // namespace tbn::ui
