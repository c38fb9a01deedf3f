#pragma once

#include "renderer/draw/surfaces.hpp"

namespace tbn {

inline constexpr glm::vec4 plainBackground{0.125f, 0.135f, 0.155f, 1};

/// One pane's picture, with the job that it shows.
struct DrawnPane {
    PaneJob job;
    PaneInputs inputs;
    gl::Target target;
    /// What the technique's own pass took, without the shadow map, the sky and the overlays.
    double costMilliseconds = 0;
};

/// Puts GL in the state that every pass starts from and returns to. Others who draw, such as ImGui, may have left it
/// otherwise.
void resetDrawingState();

/// Makes what the job needs, or takes it from a pane that has it.
[[nodiscard]] PaneInputs inputsFor(Resources& resources, const PaneJob& job, std::span<const DrawnPane> panes);

/// Draws `pane.job` into `pane.target`. `workspace` holds the depth and the samples meanwhile.
void drawPane(Resources& resources, DrawnPane& pane, gl::Target& workspace);

}  // namespace tbn
