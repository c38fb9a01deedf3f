#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace tbn {

/// Indexed triangles in object space, counter-clockwise from the front.
/// Each vertex attribute is either empty or as long as `positions`.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// The bitangent is cross(normal, xyz) * w, and points towards growing V.
    std::vector<glm::vec4> tangents;
    /// The origin is at the bottom left of an image.
    std::array<std::vector<glm::vec2>, 2> uvs;
    /// Linear RGBA.
    std::vector<glm::vec4> colors;
    std::vector<std::uint32_t> indices;
    /// Per triangle, or empty: 1 where it and the next were one quad (a, b, c, d), stored as (a, b, c), (a, c, d).
    std::vector<std::uint8_t> startsQuad;

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
};

}  // namespace tbn
