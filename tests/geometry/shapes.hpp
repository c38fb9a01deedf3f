#pragma once

#include <functional>
#include <numbers>

#include <glm/trigonometric.hpp>

#include "renderer/geometry/tangents.hpp"
#include "renderer/geometry/triangle.hpp"

/// Meshes whose normals and tangents are known from their formulas.
namespace tbn::test {

inline constexpr float pi = std::numbers::pi_v<float>;

[[nodiscard]] inline double degreesBetween(glm::dvec3 a, glm::dvec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// Takes the unit square to space. Seen from the front, x runs right and y up.
using Surface = std::function<glm::vec3(glm::vec2)>;

[[nodiscard]] inline glm::vec3 normalOf(const Surface& surface, glm::vec2 at) {
    const auto along = [&](glm::vec2 step) { return surface(at + step) - surface(at - step); };
    return glm::normalize(glm::cross(along({5e-4f, 0}), along({0, 5e-4f})));
}

/// Quads over the surface, with its normals, and its parameters as UVs.
[[nodiscard]] inline Mesh makeGrid(glm::uvec2 cells, const Surface& surface) {
    Mesh mesh;
    for (std::uint32_t y = 0; y <= cells.y; ++y) {
        for (std::uint32_t x = 0; x <= cells.x; ++x) {
            const glm::vec2 at = glm::vec2(x, y) / glm::vec2(cells);
            mesh.positions.push_back(surface(at));
            mesh.normals.push_back(normalOf(surface, at));
            mesh.uvs[0].push_back(at);
            if (x == cells.x || y == cells.y) continue;
            const std::uint32_t a = y * (cells.x + 1) + x;
            const std::uint32_t d = a + cells.x + 1;
            mesh.indices.insert(mesh.indices.end(), {a, a + 1, d + 1, a, d + 1, d});
            mesh.startsQuad.insert(mesh.startsQuad.end(), {1, 0});
        }
    }
    return mesh;
}

/// The square from -1 to 1, facing +Z. U follows +X and V follows +Y.
[[nodiscard]] inline Mesh makeQuad(glm::uvec2 cells = {1, 1}) {
    return makeGrid(cells, [](glm::vec2 at) { return glm::vec3(2.0f * at - 1.0f, 0); });
}

/// Makes U run from 0 to 1 and back.
[[nodiscard]] inline Mesh withMirroredUvs(Mesh mesh) {
    for (glm::vec2& uv : mesh.uvs[0]) uv.x = 1 - std::abs(2 * uv.x - 1);
    return mesh;
}

inline void append(Mesh& mesh, const Mesh& more) {
    const auto extend = [](auto& all, const auto& added) { all.insert(all.end(), added.begin(), added.end()); };
    for (const std::uint32_t index : more.indices) mesh.indices.push_back(index + mesh.positions.size());
    extend(mesh.positions, more.positions);
    extend(mesh.normals, more.normals);
    extend(mesh.uvs[0], more.uvs[0]);
    extend(mesh.startsQuad, more.startsQuad);
}

/// The cube from -1 to 1, with each point then moved by `bend`. Each face is an island of a three by two atlas.
[[nodiscard]] inline Mesh makeCube(std::uint32_t cells = 1,
                                   const std::function<glm::vec3(glm::vec3)>& bend = std::identity()) {
    Mesh cube;
    for (int side = 0; side < 6; ++side) {
        const int axis = side / 2;
        const int flip = side % 2;
        Mesh face = makeGrid(glm::uvec2(cells), [&](glm::vec2 at) {
            glm::vec3 point(flip == 0 ? 1 : -1);
            point[(axis + 1 + flip) % 3] = 2 * at.x - 1;
            point[(axis + 2 - flip) % 3] = 2 * at.y - 1;
            return bend(point);
        });
        for (glm::vec2& uv : face.uvs[0]) uv = (glm::vec2(axis, flip) + 0.05f + 0.9f * uv) / glm::vec2(3, 2);
        append(cube, face);
    }
    return cube;
}

/// The same triangles with a vertex for each corner, and no quads.
[[nodiscard]] inline Mesh unindexed(const Mesh& mesh) {
    Mesh loose;
    for (const std::uint32_t vertex : mesh.indices) {
        loose.indices.push_back(loose.positions.size());
        loose.positions.push_back(mesh.positions[vertex]);
        loose.normals.push_back(mesh.normals[vertex]);
        loose.uvs[0].push_back(mesh.uvs[0][vertex]);
    }
    return loose;
}

/// MikkTSpace's tangent for each entry of `indices`.
[[nodiscard]] inline std::vector<glm::vec4> cornerTangents(const Mesh& mesh, int uvSet = 0) {
    const Mesh split = withTangents(mesh, uvSet, TangentSource::MikkTSpace);
    std::vector<glm::vec4> tangents(split.indices.size());
    std::ranges::transform(split.indices, tangents.begin(),
                           [&](std::uint32_t vertex) { return split.tangents[vertex]; });
    return tangents;
}

}  // namespace tbn::test
