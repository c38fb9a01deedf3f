#pragma once

#include "renderer/draw/draw_list.hpp"
#include "renderer/draw/pane_job.hpp"
#include "renderer/draw/resources.hpp"

namespace tbn {

/// Blends the wireframe, the highlight and the vertices' frames over a drawn pane, as far as the job asks for them.
void drawOverlays(Resources& resources, const PaneJob& job, const DrawList& list);

}  // namespace tbn
