#include <map>

#include <fmt/core.h>
#include <glm/gtx/transform.hpp>
#include <gtest/gtest.h>

#include "tests/bake/scenes.hpp"

namespace tbn::test {
namespace {

const Mesh& denseBall() {
    static const Mesh ball = makeCube(40, ballPoint);
    return ball;
}

/// The widest angle between the normals that are shaded at one place.
double worstSeamDegrees(const std::vector<Shaded>& points) {
    std::map<std::array<long, 3>, glm::dvec3> seen;
    double worst = 0;
    for (const auto& [position, normal] : points) {
        const std::array place{std::lround(position.x * 1e3), std::lround(position.y * 1e3),
                               std::lround(position.z * 1e3)};
        worst = std::max(worst, degreesBetween(seen.try_emplace(place, normal).first->second, normal));
    }
    return worst;
}

void expectLooksDense(const Mesh& dense, const Mesh& light, glm::ivec2 size, glm::vec3 (*denseNormal)(glm::vec3)) {
    const BakedMap baked = bake(modelOf(dense), modelOf(light), {.size = size, .samples = 1});
    const std::vector<Shaded> points = shade(modelOf(light), baked.map);
    const double mean = meanErrorDegrees(points, denseNormal);
    const double seam = worstSeamDegrees(points);
    fmt::print("mean {:.2f}, worst seam {:.2f} degrees\n", mean, seam);
    EXPECT_EQ(baked.missedShare, 0);
    EXPECT_LT(mean, 0.5);
    EXPECT_LT(seam, 1);
}

TEST(BakeAccuracy, ACurvedMeshWithMirroredUvsShadesLikeTheDenseOne) {
    expectLooksDense(denseBall(), makeMirroredCap(), {512, 512}, ballNormal);
}

TEST(BakeAccuracy, ABallShowsNoSeamBetweenItsIslands) {
    expectLooksDense(denseBall(), onSphere(makeCube(3)), {1536, 1024}, ballNormal);
}

TEST(BakeAccuracy, AHardEdgedCubeShadesLikeARoundedOne) {
    expectLooksDense(makeRoundedCube(), makeCube(), {1536, 1024}, roundedCubeNormal);
}

TEST(BakeAccuracy, AModelFarOutTurnedAndMirroredGetsTheSameNormals) {
    const glm::dmat4 place = glm::translate(glm::dvec3(1e7, 0, 0)) * glm::rotate(1.0, glm::dvec3(1, 2, 3)) *
                             glm::scale(glm::dvec3(-0.01, 0.01, 0.01));
    const Model light = modelOf(makeMirroredCap(), place);
    const BakedMap baked = bake(modelOf(denseBall(), place), light, {.size{128, 128}});
    const auto expected = [&](glm::vec3 position) { return glm::mat3(place) * ballNormal(position); };
    EXPECT_LT(meanErrorDegrees(shade(light, baked.map), expected), 0.6);
}

TEST(BakeAccuracy, UnevenScaleOnTheLightModelAloneIsUndoneInBothSpaces) {
    const glm::vec3 leaning = glm::normalize(glm::vec3(0.3f, 0.4f, 1));
    const Model dense = modelOf(makePlate({0, 0, 0.1f}, 5, leaning));
    Model light = modelOf(makeQuad(), glm::scale(glm::dvec3(4, 1, 1)));
    for (glm::vec2& uv : light.parts[0].mesh.uvs[0]) uv = 0.1f + 0.4f * glm::vec2(uv.x + uv.y, 1 + uv.y - uv.x);

    const Image tangent = bake(dense, light, {.size{32, 32}, .depth = Depth::U16}).map;
    EXPECT_LT(meanErrorDegrees(shade(light, tangent), [&](glm::vec3) { return leaning; }), 0.01);
    const Image object = bake(dense, light, {.size{32, 32}, .depth = Depth::U16, .space = MapKind::ObjectSpace}).map;
    EXPECT_LT(degreesBetween(decoded(object, {0.5f, 0.5f}) / glm::vec3(4, 1, 1), leaning), 0.01);
}

TEST(BakeAccuracy, WhereOnlyTheMirroredHalfIsDenseThatHalfIsBaked) {
    const Mesh half = makeGrid({30, 50}, [](glm::vec2 at) { return ballPoint({1.1f * at.x, 2.2f * at.y - 1.1f, 1}); });
    const Model light = modelOf(makeMirroredCap());
    const BakedMap baked = bake(modelOf(half), light, {.size{128, 128}});
    EXPECT_LT(meanErrorDegrees(shade(light, baked.map), ballNormal), 0.6);
}

}  // namespace
}  // namespace tbn::test
