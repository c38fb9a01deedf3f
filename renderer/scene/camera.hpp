#pragma once

#include <optional>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "renderer/geometry/bounds.hpp"

namespace tbn {

/// What the user asked of the camera, in world space. What is left out is chosen to frame the model.
struct Camera {
    std::optional<glm::dvec3> position;
    std::optional<glm::dvec3> focalPoint;
    glm::dvec3 viewUp{0, 1, 0};
    double viewAngleDegrees = 30;

    bool operator==(const Camera&) const = default;
};

/// Throws unless the camera can look somewhere.
void checkCamera(const Camera& camera);

/// The room that a model takes: inside the box, and within `radius` of the box's centre.
struct Extent {
    Bounds box;
    double radius = 0;
};

/// A camera with nothing left out.
struct View {
    glm::dvec3 position{0, 0, 1};
    glm::dvec3 focalPoint{0};
    glm::dvec3 viewUp{0, 1, 0};
    double viewAngleDegrees = 30;

    [[nodiscard]] Camera camera() const { return {position, focalPoint, viewUp, viewAngleDegrees}; }
    [[nodiscard]] double distance() const;
    [[nodiscard]] double halfHeightAtUnitDistance() const;
    /// Its columns point right, up and back.
    [[nodiscard]] glm::dmat3 worldFromView() const;
    /// Depth runs from 1 at a near plane close to the eye to 0 at infinity, which keeps floats precise throughout.
    [[nodiscard]] glm::dmat4 clipFromWorld(double aspect) const;

    // A drag is in heights of the pane, to the right and down.

    [[nodiscard]] View orbited(glm::dvec2 drag) const;
    [[nodiscard]] View panned(glm::dvec2 drag) const;
    /// Multiplies the distance to the focal point.
    [[nodiscard]] View zoomed(double factor) const;
    /// A direction, turned as if it were a point on a ball under the cursor.
    [[nodiscard]] glm::dvec3 dragged(glm::dvec3 directionWorld, glm::dvec2 drag) const;

    bool operator==(const View&) const = default;
};

[[nodiscard]] View viewOf(const Camera& camera, const Extent& extent, double aspect);

}  // namespace tbn
