#pragma once

#include "renderer/base/progress.hpp"
#include "renderer/content/file_stamp.hpp"
#include "renderer/geometry/tangents.hpp"
#include "renderer/import/model.hpp"
#include "renderer/scene/camera.hpp"

namespace tbn {

/// A model that is ready to draw: every vertex has a usable tangent.
struct Geometry {
    Model model;
    /// For each part, in its object space.
    std::vector<Bounds> partBounds;
    Extent extent;
    /// After instancing.
    std::uint64_t triangles = 0;
    FileStamps stamps;

    [[nodiscard]] Extent extentIn(const glm::dmat4& worldFromModel) const;
};

/// At least the most that the transform stretches anything, and exactly that unless it shears.
[[nodiscard]] double largestStretch(const glm::dmat4& transform);

/// The first, serial step: reads the file. The materials and images are final after it.
[[nodiscard]] Geometry importGeometry(const Path& path, Progress& progress);

/// The second step, which touches only the parts and their measures, and so may run while the images are decoded.
void finishGeometry(Geometry& geometry, TangentSource tangents, const Progress& progress);

}  // namespace tbn
