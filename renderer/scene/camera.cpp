#include "renderer/scene/camera.hpp"

#include <algorithm>
#include <numbers>

#include <glm/gtc/matrix_transform.hpp>

#include "renderer/base/error.hpp"

namespace tbn {
namespace {

constexpr double radiansPerDrag = 4;
constexpr double framingMargin = 1.12;
constexpr double largestCoordinate = 1e15;

glm::dvec3 turned(glm::dvec3 vector, double radians, glm::dvec3 axis) {
    return glm::dmat3(glm::rotate(glm::dmat4(1), radians, axis)) * vector;
}

/// The least distance from which the box, or else the sphere, is wholly in view.
double framingDistance(const View& view, const Extent& extent, double aspect) {
    const glm::dvec2 slope = glm::dvec2(aspect, 1) * view.halfHeightAtUnitDistance() / framingMargin;
    const glm::dmat3 viewFromWorld = glm::transpose(view.worldFromView());
    double forBox = 0;
    for (int i = 0; i < 8; ++i) {
        const glm::dvec3 corner = viewFromWorld * (extent.box.corner(i) - view.focalPoint);
        forBox = std::max({forBox, corner.z + std::abs(corner.x) / slope.x, corner.z + std::abs(corner.y) / slope.y});
    }
    const double radius = extent.radius + glm::distance(extent.box.centre(), view.focalPoint);
    const double distance = std::min(forBox, radius / std::sin(std::atan(std::min(slope.x, slope.y))));
    return distance > 0 ? distance : 1;
}

}  // namespace

void checkCamera(const Camera& camera) {
    if (camera.position && camera.position == camera.focalPoint) {
        throw Error("The camera's position and focal point are the same. Move one of them.");
    }
    if (glm::length(camera.viewUp) == 0) throw Error("The camera's view-up is zero. Give a direction, such as 0,1,0.");
    if (!(camera.viewAngleDegrees >= 0.01 && camera.viewAngleDegrees <= 179)) {
        throw Error("The camera's view angle is {}. Give degrees from 0.01 to 179.", camera.viewAngleDegrees);
    }
    for (const glm::dvec3& point :
         {camera.position.value_or(glm::dvec3(0)), camera.focalPoint.value_or(glm::dvec3(0)), camera.viewUp}) {
        if (!(glm::length(point) <= largestCoordinate)) {
            throw Error("The camera's coordinates must be numbers within {}.", largestCoordinate);
        }
    }
}

double View::distance() const {
    return glm::distance(position, focalPoint);
}

double View::halfHeightAtUnitDistance() const {
    return std::tan(glm::radians(viewAngleDegrees) / 2);
}

glm::dmat3 View::worldFromView() const {
    const glm::dvec3 back = glm::normalize(position - focalPoint);
    glm::dvec3 right = glm::cross(glm::normalize(viewUp), back);
    // Looking along the up direction, keep +X to the right where that is possible.
    if (glm::length(right) < 1e-9) right = std::abs(back.x) < 0.9 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 0, -back.x);
    const glm::dvec3 up = glm::normalize(glm::cross(back, right));
    return {glm::cross(up, back), up, back};
}

glm::dmat4 View::clipFromWorld(double aspect) const {
    glm::dmat4 clipFromView(0);
    clipFromView[1][1] = 1 / halfHeightAtUnitDistance();
    clipFromView[0][0] = clipFromView[1][1] / aspect;
    clipFromView[2][3] = -1;
    clipFromView[3][2] = distance() * 1e-3;
    return clipFromView * glm::translate(glm::dmat4(glm::transpose(worldFromView())), -position);
}

View View::orbited(glm::dvec2 drag) const {
    const glm::dmat3 axes = worldFromView();
    const glm::dvec3 up = glm::normalize(viewUp);
    const double fromTop = std::acos(std::clamp(glm::dot(axes[2], up), -1.0, 1.0));
    const double tilt = std::clamp(fromTop - drag.y * radiansPerDrag, 0.01, std::numbers::pi - 0.01) - fromTop;
    View view = *this;
    view.position = focalPoint + turned(turned(position - focalPoint, tilt, axes[0]), -drag.x * radiansPerDrag, up);
    return view;
}

View View::panned(glm::dvec2 drag) const {
    const double paneHeightWorld = 2 * distance() * halfHeightAtUnitDistance();
    const glm::dvec3 shift = worldFromView() * glm::dvec3(-drag.x, drag.y, 0) * paneHeightWorld;
    return {position + shift, focalPoint + shift, viewUp, viewAngleDegrees};
}

View View::zoomed(double factor) const {
    const double nearest = 1e-9 * std::max(1.0, glm::length(focalPoint));
    const double wanted = std::clamp(distance() * factor, nearest, largestCoordinate / 10);
    return {focalPoint + worldFromView()[2] * wanted, focalPoint, viewUp, viewAngleDegrees};
}

glm::dvec3 View::dragged(glm::dvec3 directionWorld, glm::dvec2 drag) const {
    const glm::dmat3 axes = worldFromView();
    return turned(turned(directionWorld, drag.x * radiansPerDrag, axes[1]), drag.y * radiansPerDrag, axes[0]);
}

View viewOf(const Camera& camera, const Extent& extent, double aspect) {
    View view{{}, camera.focalPoint.value_or(extent.box.centre()), camera.viewUp, camera.viewAngleDegrees};
    // From the front, and a little from the right and above, so that no flat model is seen edge on.
    const glm::dvec3 back = glm::normalize(glm::dvec3(0.25, 0.25, 1));
    if (camera.position) {
        view.position = *camera.position;
        if (view.position == view.focalPoint) view.focalPoint -= back * std::max(extent.radius, 1e-6);
        return view;
    }
    view.position = view.focalPoint + back * std::max(1.0, glm::length(view.focalPoint));
    view.position = view.focalPoint + back * framingDistance(view, extent, aspect);
    return view;
}

}  // namespace tbn
