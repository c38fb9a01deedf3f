#pragma once

#include "renderer/bake/bake.hpp"
#include "tests/geometry/shapes.hpp"

/// Pairs of models whose map is known from their formulas, and the world-space technique to view a map with.
namespace tbn::test {

[[nodiscard]] Model modelOf(Mesh mesh, const glm::dmat4& worldFromObject = glm::dmat4(1));
[[nodiscard]] BakedMap bake(const Model& dense, const Model& light, const BakeOptions& options = {.size{32, 32}});

/// A bumpy ball that is the same on both sides of X = 0. Each takes any point in the direction that it asks about.
[[nodiscard]] glm::vec3 ballPoint(glm::vec3 direction);
[[nodiscard]] glm::vec3 ballNormal(glm::vec3 direction);

/// The surface x^6 + y^6 + z^6 = 1. Smoothed, a sharp cube's normals pass through its centre.
[[nodiscard]] Mesh makeRoundedCube();
[[nodiscard]] glm::vec3 roundedCubeNormal(glm::vec3 direction);

/// The mesh on the unit sphere, with its normals. Rays from it pass through the centre.
[[nodiscard]] Mesh onSphere(Mesh mesh);
/// A coarse cap of the unit sphere whose halves share their UVs.
[[nodiscard]] Mesh makeMirroredCap();

/// A square facing +Z whose normals all lean to `normal`, which shows in a map where it was hit.
[[nodiscard]] Mesh makePlate(glm::vec3 centre, float halfSide, glm::vec3 normal = {0, 0, 1});

/// The map's vector at a UV, filtered as GL does.
[[nodiscard]] glm::vec3 decoded(const Image& map, glm::vec2 uv);

struct Shaded {
    glm::dvec3 positionObject;
    glm::dvec3 normalWorld;
};

/// What the world-space technique makes of the map, at points over each triangle of the model and along its edges.
[[nodiscard]] std::vector<Shaded> shade(const Model& light, const Image& map);

/// The mean angle to `expected(positionObject)`.
[[nodiscard]] double meanErrorDegrees(const std::vector<Shaded>& points,
                                      const std::function<glm::vec3(glm::vec3)>& expected);

}  // namespace tbn::test
