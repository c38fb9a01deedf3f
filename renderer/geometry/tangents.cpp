#include "renderer/geometry/tangents.hpp"

#include <algorithm>

#include "renderer/geometry/mikktspace.hpp"
#include "renderer/geometry/triangle.hpp"
#include "renderer/geometry/weld.hpp"

namespace tbn {
namespace {

bool lacksTangents(const Mesh& mesh) {
    return mesh.tangents.empty() ||
           std::ranges::any_of(mesh.tangents, [](glm::vec4 tangent) { return tangent.w == 0; });
}

/// Makes the usable tangents unit, with a W of 1 or -1, and the others zero.
void validateTangents(Mesh& mesh) {
    parallelFor(mesh.tangents.size(), 16384, [&](std::size_t vertex) {
        glm::vec4& tangent = mesh.tangents[vertex];
        const bool usable = isUsableTangent(tangent, mesh.normals[vertex]);
        tangent = usable ? glm::vec4(unitOrZero(tangent), std::copysign(1.0f, tangent.w)) : glm::vec4(0);
    });
}

/// Lends `tangent` to a vertex that has none, if it suits that vertex's normal.
void lend(glm::vec4 tangent, Mesh& mesh, std::size_t vertex) {
    if (mesh.tangents[vertex].w != 0 || !isUsableTangent(tangent, mesh.normals[vertex])) return;
    mesh.tangents[vertex] = glm::vec4(unitOrZero(flattened(tangent, mesh.normals[vertex])), tangent.w);
}

void borrowWithinTriangles(Mesh& mesh) {
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        for (const std::size_t other : {nextCorner(corner), previousCorner(corner)}) {
            lend(mesh.tangents[mesh.indices[other]], mesh, mesh.indices[corner]);
        }
    }
}

void borrowAcrossSeams(Mesh& mesh) {
    const Weld weld = weldPositions(mesh.positions);
    for (std::size_t vertex = 0; vertex < weld.size(); ++vertex) lend(mesh.tangents[vertex], mesh, weld[vertex]);
    for (std::size_t vertex = 0; vertex < weld.size(); ++vertex) lend(mesh.tangents[weld[vertex]], mesh, vertex);
}

void inventTangents(Mesh& mesh) {
    mesh.tangents.resize(mesh.positions.size(), glm::vec4(0));
    parallelFor(mesh.tangents.size(), 16384, [&](std::size_t vertex) {
        const bool facesX = std::abs(mesh.normals[vertex].x) > 0.9f;
        lend(facesX ? glm::vec4(0, 0, -1, 1) : glm::vec4(1, 0, 0, 1), mesh, vertex);
    });
}

}  // namespace

bool isUsableTangent(glm::vec4 tangent, glm::vec3 normal) {
    constexpr float leastSine = 0.01f;
    const glm::vec3 across = flattened(unitOrZero(tangent), normal);
    return std::isnormal(tangent.w) && glm::dot(across, across) > leastSine * leastSine;
}

Mesh withTangents(Mesh mesh, int uvSet, TangentSource source) {
    if (source == TangentSource::MikkTSpace) mesh.tangents = std::vector<glm::vec4>();
    validateTangents(mesh);
    if (lacksTangents(mesh) && !mesh.uvs[uvSet].empty()) {
        fillInMikkTSpace(mesh, uvSet);
        // What is left has degenerate UVs. A neighbour's frame keeps the lighting continuous there.
        for (const auto borrow : {borrowWithinTriangles, borrowAcrossSeams, borrowWithinTriangles}) {
            if (!lacksTangents(mesh)) return mesh;
            borrow(mesh);
        }
    }
    if (lacksTangents(mesh)) inventTangents(mesh);
    return mesh;
}

}  // namespace tbn
