#include "renderer/geometry/bounds.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace tbn {

void Bounds::add(glm::dvec3 point) {
    add(Bounds{point, point});
}

void Bounds::add(const Bounds& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

double Bounds::radius() const {
    return glm::distance(min, max) / 2;
}

glm::dvec3 Bounds::corner(int index) const {
    return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
}

Bounds Bounds::transformed(const glm::dmat4& transform) const {
    Bounds result;
    if (empty()) return result;
    for (int index = 0; index < 8; ++index) result.add(glm::dvec3(transform * glm::dvec4(corner(index), 1)));
    return result;
}

Bounds boundsOf(std::span<const glm::vec3> points) {
    if (points.empty()) return {};
    glm::vec3 low = points.front();
    glm::vec3 high = low;
    for (const glm::vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return {low, high};
}

}  // namespace tbn
