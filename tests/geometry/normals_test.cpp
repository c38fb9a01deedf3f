#include "renderer/geometry/normals.hpp"

#include <gtest/gtest.h>

#include "tests/geometry/shapes.hpp"

namespace tbn::test {
namespace {

Mesh recomputed(Mesh mesh) {
    mesh.normals.clear();
    return withNormals(mesh);
}

/// Two slopes that meet in a ridge along Y, each turned by half the angle.
Mesh makeRoof(float foldDegrees) {
    return makeGrid({2, 1}, [&](glm::vec2 at) {
        const float x = 2 * at.x - 1;
        return glm::vec3(x, at.y, -std::abs(x) * std::tan(glm::radians(foldDegrees / 2)));
    });
}

TEST(Normals, ACubeKeepsItsHardEdges) {
    const Mesh cube = makeCube(2);
    const Mesh result = recomputed(cube);
    for (std::size_t corner = 0; corner < cube.indices.size(); ++corner) {
        EXPECT_LT(degreesBetween(result.normals[result.indices[corner]], cube.normals[cube.indices[corner]]), 0.01);
    }
}

TEST(Normals, AShallowFoldIsSmoothAndASharpOneSplitsItsVertices) {
    const Mesh shallow = recomputed(makeRoof(40));
    EXPECT_EQ(shallow.positions.size(), 6U);
    EXPECT_LT(degreesBetween(shallow.normals[1], {0, 0, 1}), 0.01);

    const Mesh sharp = recomputed(makeRoof(60));
    EXPECT_EQ(sharp.positions.size(), 8U);
    EXPECT_EQ(sharp.uvs[0].size(), 8U);
    for (const glm::vec3& normal : sharp.normals) EXPECT_NEAR(degreesBetween(normal, {0, 0, 1}), 30, 0.01);
}

TEST(Normals, ASphereIsSmoothAcrossItsUvSeams) {
    const Mesh sphere = recomputed(unindexed(makeCube(8, [](glm::vec3 point) { return glm::normalize(point); })));
    for (std::size_t vertex = 0; vertex < sphere.positions.size(); ++vertex) {
        EXPECT_LT(degreesBetween(sphere.normals[vertex], sphere.positions[vertex]), 1.5);
    }
}

TEST(Normals, OnlyUnusableOnesAreReplaced) {
    Mesh quad = makeQuad();
    quad.normals = {{0, 3, 4}, {0, 0, 0}, {NAN, 0, 0}, {INFINITY, 0, 0}};
    const Mesh result = withNormals(quad);
    EXPECT_LT(glm::distance(result.normals[0], {0, 0.6f, 0.8f}), 1e-6f);
    for (const int vertex : {1, 2, 3}) EXPECT_LT(glm::distance(result.normals[vertex], {0, 0, 1}), 1e-6f);
}

TEST(Normals, DoNotDependOnTheModelsUnits) {
    for (const float scale : {1e-7f, 1e7f}) {
        Mesh roof = makeRoof(40);
        for (glm::vec3& position : roof.positions) position *= scale;
        EXPECT_NEAR(degreesBetween(recomputed(roof).normals[0], {0, 0, 1}), 20, 0.01) << scale;
    }
}

}  // namespace
}  // namespace tbn::test
