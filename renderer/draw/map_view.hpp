#pragma once

#include "renderer/draw/pane_job.hpp"
#include "renderer/draw/resources.hpp"

namespace tbn {

/// A material's normal map, repeated as far as its meshes' UVs reach, with their triangles over it.
struct MapView {
    std::shared_ptr<const Subject> subject;
    std::size_t material = 0;
    gl::Target target;
    /// The square that is shown, in the map's own coordinates, which start at its top left.
    glm::vec2 corner{0};
    float side = 1;
};

/// Draws `view.material` of the job's subject, which must have a normal map.
void drawMapView(Resources& resources, const PaneJob& job, int pixels, MapView& view);

}  // namespace tbn
