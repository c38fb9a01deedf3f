#pragma once

#include "renderer/draw/draw_list.hpp"
#include "renderer/draw/pane_job.hpp"
#include "renderer/draw/resources.hpp"
#include "renderer/draw/shadow_map.hpp"

namespace tbn {

/// What a job's passes need beyond its content. Panes share these where they can, and keep them from frame to frame.
struct PaneInputs {
    std::shared_ptr<const DrawList> list;
    /// Null unless it is wanted.
    std::shared_ptr<const ShadowMap> shadow;
};

enum class Surfaces { Opaque, Blended };

/// Runs the technique over the model, into the bound target. When probing, its marks go to storage buffer 0.
void drawSurfaces(Resources& resources, const PaneJob& job, const PaneInputs& inputs, Surfaces which,
                  bool probing = false);

/// Compiles every program that drawing the job from any side would need. Throws Error if the driver refuses one.
void compileSurfaces(Resources& resources, const PaneJob& job);

/// Fills what no opaque surface covers.
void drawSky(Resources& resources, const PaneJob& job);

}  // namespace tbn
