#pragma once

#include <cstdint>

#include "renderer/geometry/triangle.hpp"

namespace tbn {

/// How a triangle's UVs wind: 1 with it, -1 mirrored, 0 where they or the triangle have no area.
struct Winding {
    std::int8_t own = 0;
    /// The same, except that both halves of a quad follow the one that is larger in UV space.
    std::int8_t handedness = 0;
};

/// What MikkTSpace needs to know of one corner of a triangle.
struct WedgeShape {
    glm::vec3 normal;
    glm::vec3 toNext;
    glm::vec3 toPrevious;
    /// How much V grows along each of those edges, negated where the UVs are mirrored.
    float riseToNext;
    float riseToPrevious;

    [[nodiscard]] static WedgeShape of(const Mesh& mesh, const std::vector<glm::vec2>& uvs, Winding winding,
                                       std::uint32_t vertex, std::uint32_t next, std::uint32_t previous) {
        const float sign = winding.own;
        return {mesh.normals[vertex], mesh.positions[next] - mesh.positions[vertex],
                mesh.positions[previous] - mesh.positions[vertex], sign * (uvs[next].y - uvs[vertex].y),
                sign * (uvs[previous].y - uvs[vertex].y)};
    }

    /// The direction of growing U in the plane of the normal, weighted by the corner's angle in that plane.
    [[nodiscard]] glm::vec3 weightedTangent() const {
        const glm::vec3 first = flattened(toNext, normal);
        const glm::vec3 second = flattened(toPrevious, normal);
        return unitOrZero(riseToPrevious * first - riseToNext * second) * cornerAngle(first, second);
    }
};

/// The tangent for a sum of weighted ones. All zero if they cancel.
[[nodiscard]] inline glm::vec4 tangentOfSum(glm::vec3 sum, float handedness) {
    const glm::vec3 tangent = unitOrZero(sum);
    return tangent != glm::vec3(0) ? glm::vec4(tangent, handedness) : glm::vec4(0);
}

}  // namespace tbn
