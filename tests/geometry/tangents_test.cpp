#include "renderer/geometry/tangents.hpp"

#include <random>
#include <span>

#include <glm/gtx/transform.hpp>
#include <gtest/gtest.h>

#include "renderer/geometry/normals.hpp"
#include "tests/geometry/shapes.hpp"

namespace tbn::test {
namespace {

void expectAll(std::span<const glm::vec4> tangents, glm::vec4 expected) {
    ASSERT_FALSE(tangents.empty());
    for (const glm::vec4& tangent : tangents) EXPECT_LT(glm::distance(tangent, expected), 1e-4f);
}

void expectOrthonormal(const Mesh& mesh) {
    ASSERT_EQ(mesh.tangents.size(), mesh.positions.size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 tangent = mesh.tangents[vertex];
        EXPECT_NEAR(glm::length(tangent), 1, 1e-4);
        EXPECT_NEAR(glm::dot(tangent, mesh.normals[vertex]), 0, 1e-3);
        EXPECT_EQ(std::abs(mesh.tangents[vertex].w), 1);
    }
}

/// A bumpy sheet whose UVs are shaken and mirrored.
Mesh randomSheet(unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<float> shake(-0.02f, 0.02f);
    Mesh mesh = withMirroredUvs(makeGrid({8, 8}, [&](glm::vec2 at) {
        return glm::vec3(at, 0.1f * std::sin(5 * at.x + float(seed)) * std::cos(4 * at.y));
    }));
    for (glm::vec2& uv : mesh.uvs[0]) uv += glm::vec2{shake(random), shake(random)};
    return mesh;
}

TEST(Tangents, FollowUAndTellWhichWayVRuns) {
    const auto tangentsWith = [](const glm::mat2& uvFromXy) {
        Mesh quad = makeQuad();
        for (glm::vec2& uv : quad.uvs[0]) uv = uvFromXy * uv;
        return cornerTangents(quad);
    };
    expectAll(tangentsWith({1, 0, 0, 1}), {1, 0, 0, 1});
    expectAll(tangentsWith({-1, 0, 0, 1}), {-1, 0, 0, -1});
    expectAll(tangentsWith({1, 0, 0, -1}), {1, 0, 0, -1});
    expectAll(tangentsWith({0, -1, 1, 0}), {0, 1, 0, 1});
    expectAll(tangentsWith({1, -0.75f, 0, 1}), {0.8f, 0.6f, 0, 1});  // V is constant along (4, 3).
}

TEST(Tangents, VerticesOnAMirrorLineAreSplit) {
    const Mesh mirrored = withMirroredUvs(makeQuad({2, 1}));
    const std::vector<glm::vec4> tangents = cornerTangents(mirrored);
    expectAll(std::span(tangents).first(6), {1, 0, 0, 1});
    expectAll(std::span(tangents).last(6), {-1, 0, 0, -1});
    EXPECT_EQ(withTangents(mirrored, 0, TangentSource::Auto).positions.size(), 8U);
}

TEST(Tangents, RunRoundACylinder) {
    const Mesh tube = makeGrid(
        {12, 2}, [](glm::vec2 at) { return glm::vec3(std::sin(2 * pi * at.x), at.y, std::cos(2 * pi * at.x)); });
    const Mesh result = withTangents(tube, 0, TangentSource::Auto);
    for (std::size_t vertex = 0; vertex < result.positions.size(); ++vertex) {
        const glm::vec3 position = result.positions[vertex];
        EXPECT_LT(degreesBetween(glm::vec3(result.tangents[vertex]), {position.z, 0, -position.x}), 0.05);
    }
}

TEST(Tangents, AreWeightedByTheAngleAtTheVertex) {
    // At the origin, 90 degrees of surface have the tangent +X and 45 degrees have (1, 1) / sqrt 2.
    Mesh fan{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 1, 0}}, .indices = {0, 1, 2, 0, 2, 3}};
    fan.uvs[0] = {{0, 0}, {1, 0}, {0, 1}, {-1, 2}};
    const glm::vec3 expected = glm::vec3(90, 0, 0) + 45.0f * glm::normalize(glm::vec3(1, 1, 0));
    EXPECT_LT(degreesBetween(glm::vec3(cornerTangents(withNormals(fan))[0]), expected), 0.01);
}

TEST(Tangents, ComeFromTheChosenUvSet) {
    Mesh quad = makeQuad();
    for (const glm::vec2& uv : quad.uvs[0]) quad.uvs[1].emplace_back(uv.y, 1 - uv.x);
    expectAll(cornerTangents(quad, 1), {0, 1, 0, 1});
}

TEST(Tangents, WithoutUvsTheFrameIsStillFinite) {
    Mesh cube = makeCube();
    cube.uvs[0].clear();
    expectOrthonormal(withTangents(cube, 0, TangentSource::Auto));
}

TEST(Tangents, CollinearUvsTakeANeighboursFrame) {
    Mesh quad = makeQuad();
    quad.startsQuad.clear();
    quad.uvs[0] = {{0, 0}, {0, -1}, {0.5f, -0.5f}, {1, -1}};  // The first triangle's U follows +Y.
    expectAll(cornerTangents(quad), {0, 1, 0, 1});
}

TEST(Tangents, AFilesOwnAreKeptUnlessZeroOrParallelToTheNormal) {
    Mesh quad = makeQuad();
    quad.tangents = {{0, 2, 0, -1}, {0, 0, 0, 1}, {0, 0, 1, 1}, {NAN, 0, 0, 1}};
    const Mesh result = withTangents(quad, 0, TangentSource::Auto);
    expectAll(std::span(result.tangents).first(1), {0, 1, 0, -1});
    expectAll(std::span(result.tangents).subspan(1), {1, 0, 0, 1});
    expectAll(withTangents(quad, 0, TangentSource::MikkTSpace).tangents, {1, 0, 0, 1});
}

TEST(Tangents, DoNotDependOnIndexingOrTriangleOrder) {
    for (unsigned seed = 0; seed < 5; ++seed) {
        Mesh mesh = randomSheet(seed);
        mesh.startsQuad.clear();
        std::vector<glm::vec4> expected = cornerTangents(mesh);
        const std::size_t moved = 3 * (7 + 20 * seed);
        std::ranges::rotate(mesh.indices, mesh.indices.begin() + moved);
        std::ranges::rotate(expected, expected.begin() + moved);
        const std::vector<glm::vec4> actual = cornerTangents(unindexed(mesh));
        for (std::size_t i = 0; i < actual.size(); ++i) EXPECT_LT(glm::distance(actual[i], expected[i]), 1e-5f);
    }
}

TEST(Tangents, TurnWithTheMeshAndIgnoreItsUnits) {
    const glm::mat3 turn = glm::rotate(1.0f, glm::vec3(1, 2, 3));
    for (const float scale : {1e-9f, 1e-4f, 1.0f, 1e4f, 1e9f}) {
        Mesh mesh = randomSheet(1);
        const std::vector<glm::vec4> before = cornerTangents(mesh);
        for (glm::vec3& position : mesh.positions) position = turn * position * scale;
        for (glm::vec3& normal : mesh.normals) normal = turn * normal;
        const std::vector<glm::vec4> after = cornerTangents(mesh);
        float worst = 0;
        for (std::size_t i = 0; i < after.size(); ++i) {
            worst = std::max(worst, glm::distance(after[i], glm::vec4(turn * glm::vec3(before[i]), before[i].w)));
        }
        EXPECT_LT(worst, 1e-4f) << scale;
    }
}

TEST(Tangents, RandomSoupGetsAFrameEverywhereAndKeepsItsCorners) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        // So few values make repeated vertices, collapsed triangles and edges with many faces common.
        std::mt19937 random(seed);
        const auto few = [&] { return static_cast<float>(random() % 3); };
        Mesh soup;
        for (int vertex = 0; vertex < 12; ++vertex) {
            soup.positions.push_back({few(), few(), few()});
            soup.uvs[0].push_back({few(), few()});
        }
        for (int corner = 0; corner < 90; ++corner) soup.indices.push_back(random() % 12);
        const Mesh result = withTangents(withNormals(soup), 0, TangentSource::Auto);
        expectOrthonormal(result);
        for (std::size_t triangle = 0; triangle < soup.triangleCount(); ++triangle) {
            EXPECT_EQ(atCorners(result, result.positions, triangle), atCorners(soup, soup.positions, triangle));
            EXPECT_EQ(atCorners(result, result.uvs[0], triangle), atCorners(soup, soup.uvs[0], triangle));
        }
    }
}

}  // namespace
}  // namespace tbn::test
