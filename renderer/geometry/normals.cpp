#include "renderer/geometry/normals.hpp"

#include <algorithm>

#include "renderer/geometry/corner_values.hpp"
#include "renderer/geometry/triangle.hpp"

namespace tbn {
namespace {

/// cos 50°. An eight-sided cylinder is smooth; a hexagonal nut is not.
constexpr float hardEdgeCosine = 0.6428f;

/// Both halves of a quad get the quad's normal, so that its diagonal is never an edge.
glm::vec3 faceNormal(const Mesh& mesh, std::size_t triangle) {
    const auto of = [&](std::size_t half) { return areaNormal(atCorners(mesh, mesh.positions, half)); };
    glm::vec3 normal = of(triangle);
    if (startsWholeQuad(mesh, triangle)) {
        normal += of(triangle + 1);
    } else if (triangle > 0 && startsWholeQuad(mesh, triangle - 1)) {
        normal += of(triangle - 1);
    }
    return unitOrZero(normal);
}

struct WedgeNormals {
    glm::vec3 face;
    glm::vec3 run;
};

/// Weighting by angle makes the average independent of how the faces are cut into triangles.
void averageFan(const Mesh& mesh, Fan fan, std::span<WedgeNormals> scratch, CornerValues<glm::vec3>& result) {
    const auto faceOf = [&](const Wedge& wedge) -> glm::vec3& { return scratch[&wedge - fan.data()].face; };
    const auto isSoft = [&](const Wedge& from, const Wedge& to) {
        return glm::dot(faceOf(from), faceOf(to)) > hardEdgeCosine;
    };
    for (const Wedge& wedge : fan) faceOf(wedge) = faceNormal(mesh, wedge.triangle());

    glm::vec3 any(0);
    for (std::uint32_t seed = 0; seed < fan.size(); ++seed) {
        if (fan[seed].run != Wedge::none) continue;
        glm::vec3 sum(0);
        growRun(fan, seed, isSoft, [&](const Wedge& wedge) {
            const glm::vec3 here = mesh.positions[wedge.vertex];
            sum +=
                faceOf(wedge) * cornerAngle(mesh.positions[wedge.next] - here, mesh.positions[wedge.previous] - here);
        });
        scratch[seed].run = unitOrZero(sum);
        if (any == glm::vec3(0)) any = scratch[seed].run;
    }
    for (const Wedge& wedge : fan) {
        const glm::vec3 normal = scratch[wedge.run].run;
        result.set(wedge, normal != glm::vec3(0) ? normal : any);
    }
}

CornerValues<glm::vec3> averagedNormals(const Mesh& mesh) {
    const Fans fans(mesh, weldPositions(mesh.positions));
    CornerValues<glm::vec3> result(std::vector(mesh.positions.size(), glm::vec3(0)));
    fans.forEach<WedgeNormals>([&](Fan fan, auto scratch) { averageFan(mesh, fan, scratch, result); });
    return result;
}

}  // namespace

Mesh withNormals(Mesh mesh) {
    parallelFor(mesh.normals.size(), 16384, [&](std::size_t vertex) {
        // Normals that are unit already keep their bits, because MikkTSpace welds by them.
        glm::vec3& normal = mesh.normals[vertex];
        if (!(std::abs(glm::dot(normal, normal) - 1) < 1e-5f)) normal = unitOrZero(normal);
    });
    if (mesh.normals.empty() || std::ranges::count(mesh.normals, glm::vec3(0)) > 0) {
        averagedNormals(mesh).fillIn(mesh, mesh.normals);
        std::ranges::replace(mesh.normals, glm::vec3(0), glm::vec3(0, 0, 1));  // No face with an area uses these.
    }
    return mesh;
}

}  // namespace tbn
