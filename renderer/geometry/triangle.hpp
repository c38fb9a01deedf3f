#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "renderer/geometry/mesh.hpp"

/// Small facts about vectors and triangles. A corner is a position in Mesh::indices.
namespace tbn {

[[nodiscard]] constexpr std::size_t nextCorner(std::size_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

[[nodiscard]] constexpr std::size_t previousCorner(std::size_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

/// A vertex attribute at the three corners of a triangle.
template <typename T>
[[nodiscard]] std::array<T, 3> atCorners(const Mesh& mesh, const std::vector<T>& attribute, std::size_t triangle) {
    const std::uint32_t* vertices = &mesh.indices[3 * triangle];
    return {attribute[vertices[0]], attribute[vertices[1]], attribute[vertices[2]]};
}

/// Whether this triangle and the next were one quad, and still share its diagonal's vertices.
[[nodiscard]] inline bool startsWholeQuad(const Mesh& mesh, std::size_t triangle) {
    if (triangle + 1 >= mesh.startsQuad.size() || mesh.startsQuad[triangle] == 0) return false;
    const std::uint32_t* vertices = &mesh.indices[3 * triangle];
    return vertices[0] == vertices[3] && vertices[2] == vertices[4];
}

/// Whether two of its corners are in one place.
[[nodiscard]] inline bool isCollapsed(const Mesh& mesh, std::size_t triangle) {
    const auto [a, b, c] = atCorners(mesh, mesh.positions, triangle);
    return a == b || b == c || c == a;
}

/// Twice the area of a flat triangle, positive where it runs counter-clockwise.
[[nodiscard]] inline float signedDoubleArea(const std::array<glm::vec2, 3>& corners) {
    const glm::vec2 first = corners[1] - corners[0];
    const glm::vec2 second = corners[2] - corners[0];
    return first.x * second.y - first.y * second.x;
}

/// Points out of the front, and is twice the triangle's area long.
[[nodiscard]] inline glm::vec3 areaNormal(const std::array<glm::vec3, 3>& corners) {
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// Zero where the vector has no direction, NaN and infinity included.
[[nodiscard]] inline glm::vec3 unitOrZero(glm::vec3 vector) {
    const float squared = glm::dot(vector, vector);
    const float scale = 1 / std::sqrt(squared);
    const auto scaled = [&](float value) {
        return std::isnormal(squared) ? value * scale : 0;
    };  // No branch, so loops vectorise.
    return {scaled(vector.x), scaled(vector.y), scaled(vector.z)};
}

/// The part of `vector` that is perpendicular to the unit `normal`.
[[nodiscard]] inline glm::vec3 flattened(glm::vec3 vector, glm::vec3 normal) {
    return vector - glm::dot(vector, normal) * normal;
}

/// The angle between two edges in radians, to 0.0001: good for a weight, and several times quicker than acos.
/// The polynomial is 4.4.45 in Abramowitz and Stegun's Handbook of Mathematical Functions.
[[nodiscard]] inline float cornerAngle(glm::vec3 first, glm::vec3 second) {
    const float lengths = std::sqrt(glm::dot(first, first) * glm::dot(second, second));
    const float cosine = lengths > 0 ? glm::dot(first, second) / lengths : 0;
    const float x = std::min(1.0f, std::abs(cosine));
    const float acute = std::sqrt(1 - x) * (1.5707288f + x * (-0.2121144f + x * (0.0742610f - x * 0.0187293f)));
    constexpr float right = std::numbers::pi_v<float> / 2;
    return right - std::copysign(right - acute, cosine);
}

}  // namespace tbn
