#include <glm/gtx/transform.hpp>
#include <gmock/gmock.h>

#include "tests/bake/scenes.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr glm::vec3 flat(0, 0, 1);
constexpr glm::vec3 leaning(0.36f, 0.48f, 0.8f);

void expectNormal(const BakedMap& baked, glm::vec2 uv, glm::vec3 expected) {
    EXPECT_LT(degreesBetween(decoded(baked.map, uv), expected), 0.5) << uv.x << ", " << uv.y;
}

Model joined(Mesh first, const Mesh& second) {
    append(first, second);
    return modelOf(first);
}

/// Squeezes the UVs into the left (0) or right (1) half of the map.
Mesh inHalf(float half, Mesh mesh) {
    for (glm::vec2& uv : mesh.uvs[0]) uv.x = (uv.x + half) / 2;
    return mesh;
}

std::string refusal(const Model& dense, const Model& light, const BakeOptions& options = {.size{32, 32}}) {
    return errorOf([&] { return bake(dense, light, options); });
}

TEST(Bake, AFlatSurfaceIsOneColour) {
    const Model turned = modelOf(makeQuad({3, 3}), glm::rotate(1.0, glm::dvec3(1, 2, 3)));
    const Image map = bake(turned, turned).map;
    for (std::size_t i = 0; i < map.bytes.size(); ++i) ASSERT_EQ(map.samples<std::uint8_t>()[i], i % 3 < 2 ? 128 : 255);
}

TEST(Bake, DirectXFlipsGreenAndSixteenBitsAreKept) {
    const BakedMap baked = bake(modelOf(makePlate({0, 0, -0.1f}, 1, leaning)), modelOf(makeQuad()),
                                {.size{8, 4}, .depth = Depth::U16, .green = Green::DirectX});
    EXPECT_EQ(baked.map.size(), glm::ivec2(8, 4));
    EXPECT_LT(glm::distance(decoded(baked.map, {0.5f, 0.5f}), {0.36f, -0.48f, 0.8f}), 5e-5f);
}

TEST(Bake, ADetailThatFloatsOverTheDenseSurfaceShows) {
    const BakedMap baked = bake(joined(makeQuad(), makePlate({0.5f, 0.5f, 0.2f}, 0.1f, leaning)), modelOf(makeQuad()));
    expectNormal(baked, {0.75f, 0.75f}, leaning);
    expectNormal(baked, {0.75f, 0.25f}, flat);
}

TEST(Bake, RaysDoNotReachANeighbouringPart) {
    // Two slabs, as close as fingers. The upper one's top is in reach of the lower one's rays.
    const glm::dmat4 squash = glm::scale(glm::dvec3(1, 1, 0.02));
    const glm::dmat4 above = glm::translate(glm::dvec3(0, 0, 0.06)) * squash;
    Model light = modelOf(inHalf(0, makeQuad()));
    light.parts.push_back({"upper", inHalf(1, makeCube()), 0, {above}});
    Model dense = modelOf(makePlate({0, 0, 0.01f}, 1, leaning));
    dense.parts.push_back({"upper", makeCube(), 0, {above}});
    expectNormal(bake(dense, light, {.size{32, 32}, .maxDistance = 0.5}), {0.25f, 0.5f}, leaning);
}

TEST(Bake, SharpPartsThatCutIntoEachOtherBakeOntoThemselvesFlat) {
    Model boxes = modelOf(inHalf(0, makeCube()));
    const glm::dmat4 askew = glm::translate(glm::dvec3(0.5, 0.3, 0.2)) * glm::rotate(0.4, glm::dvec3(1, 2, 3));
    boxes.parts.push_back({"askew", inHalf(1, makeCube()), 0, {askew}});
    const Image map = bake(boxes, boxes, {.size{192, 64}}).map;
    int tilted = 0;
    for (int i = 0; i < 192 * 64; ++i) tilted += map.pixel(i % 192, i / 192).b < 1 ? 1 : 0;
    EXPECT_LE(tilted, 3);  // A sample can fall on the very line where two faces cross.
}

TEST(Bake, ADenseSurfaceThatFillsACreviceIsStillFound) {
    Model light = modelOf(inHalf(0, makeQuad()));
    light.parts.push_back({"lid", inHalf(1, makePlate({0, 0, 0.1f}, 1)), 0, {glm::dmat4(1)}});
    const BakedMap baked = bake(modelOf(makePlate({0, 0, 0.08f}, 1, leaning)), light);
    EXPECT_EQ(baked.missedShare, 0);
    expectNormal(baked, {0.25f, 0.5f}, leaning);
}

TEST(Bake, ACageSetsWhereRaysStartAndWhichWayTheyGo) {
    // From a cage moved by (1, 0, 1), the ray to the origin passes (0.5, 0, 0.5).
    const Model dense = joined(makeQuad(), makePlate({0.5f, 0, 0.5f}, 0.2f, leaning));
    const Model cage = modelOf(makePlate({1, 0, 1}, 1));
    const BakedMap baked = bake(dense, modelOf(makeQuad()), {.size{32, 32}, .cage = &cage});
    expectNormal(baked, {0.5f, 0.5f}, leaning);
    expectNormal(baked, {0.75f, 0.5f}, flat);
}

TEST(Bake, ACageOfOtherTrianglesIsRefused) {
    const Model light = modelOf(makeQuad({4, 4}));
    Model cage = modelOf(makeQuad());
    EXPECT_THAT(refusal(light, light, {.cage = &cage}), HasSubstr("the cage has 2 triangles and the light model 32"));
    cage = light;
    std::ranges::rotate(cage.parts[0].mesh.indices, cage.parts[0].mesh.indices.begin() + 3);
    EXPECT_THAT(refusal(light, light, {.cage = &cage}), HasSubstr("not in the light model's order"));
}

TEST(Bake, SamplesBlendAnEdgeByTheAreaOnEachSide) {
    const Model dense = joined(makeQuad(), makePlate({2.5f, 0, 0.1f}, 2, leaning));  // Over the right quarter.
    const BakedMap baked = bake(dense, modelOf(makeQuad()), {.size{1, 1}, .samples = 16});
    expectNormal(baked, {0.5f, 0.5f}, 3.0f * flat + leaning);
}

TEST(Bake, PaddingReachesExactlyAsFarAsAsked) {
    const BakedMap baked = bake(modelOf(makePlate({0, 0, 0}, 1, leaning)), modelOf(inHalf(0, makeQuad())),
                                {.size{32, 32}, .paddingTexels = 3});
    expectNormal(baked, {18.5f / 32, 0.5f}, leaning);
    expectNormal(baked, {19.5f / 32, 0.5f}, flat);
}

TEST(Bake, MissesAreCountedAndLocated) {
    Mesh holed = makeQuad({2, 2});
    holed.indices.resize(18);  // Without its top right quarter.
    const BakedMap baked = bake(modelOf(holed), modelOf(makeQuad()));
    EXPECT_DOUBLE_EQ(baked.missedShare, 0.25);
    EXPECT_EQ(baked.misses.pixel(31, 0).r, 1);
    EXPECT_EQ(baked.misses.pixel(31, 31).r, 0);
    ASSERT_EQ(baked.missedPatches.size(), 1U);
    EXPECT_LT(glm::distance(baked.missedPatches[0].positionWorld, {0.5, 0.5, 0}), 0.1);
    EXPECT_THAT(describe(baked), HasSubstr("25.00% on \"part\" around UV (0.7"));
    expectNormal(baked, {0.75f, 0.75f}, flat);
}

TEST(Bake, MaterialsShareAMapUnlessTheyShareUvs) {
    const Model dense = joined(makeQuad(), makePlate({3, 0, 0}, 1, leaning));
    Model light = modelOf(inHalf(0, makeQuad()));
    light.materials.push_back({.name = "lid"});
    light.parts.push_back({"lid", inHalf(1, makeQuad()), 1, {glm::translate(glm::dvec3(3, 0, 0))}});
    const BakedMap shared = bake(dense, light);
    expectNormal(shared, {0.25f, 0.5f}, flat);
    expectNormal(shared, {0.75f, 0.5f}, leaning);
    EXPECT_TRUE(shared.warnings.empty());

    light.parts[1].mesh = makeQuad();
    EXPECT_THAT(refusal(dense, light), AllOf(HasSubstr("\"lid\" and \"plain\""), HasSubstr("--material")));
    expectNormal(bake(dense, light, {.size{32, 32}, .material = "lid"}), {0.25f, 0.5f}, leaning);
    EXPECT_THAT(refusal(dense, light, {.material = "Lid"}), HasSubstr("Did you mean \"lid\"?"));

    light.materials = {{}, {}};
    EXPECT_THAT(refusal(dense, light), HasSubstr("\"0\" and \"1\""));
}

TEST(Bake, TheInstanceUnderTheDenseModelIsTheOneBaked) {
    Model light = modelOf(makeQuad());
    light.parts[0].worldFromObject.push_back(glm::translate(glm::dvec3(9, 0, 0)));
    expectNormal(bake(modelOf(makePlate({9, 0, 0.1f}, 1, leaning)), light), {0.5f, 0.5f}, leaning);
}

TEST(Bake, OverlappingUvsAreMentioned) {
    const Model mirrored = modelOf(withMirroredUvs(makeQuad({2, 1})));
    EXPECT_THAT(bake(mirrored, mirrored).warnings, ElementsAre(HasSubstr("50%")));
}

TEST(Bake, ALightModelWithoutUvsIsRefused) {
    Mesh bare = makeQuad();
    std::ranges::fill(bare.uvs[0], glm::vec2(0));
    EXPECT_THAT(refusal(modelOf(bare), modelOf(bare)), HasSubstr("no UVs with any area"));
    bare.uvs[0].clear();
    EXPECT_THAT(refusal(modelOf(bare), modelOf(bare)), HasSubstr("model.obj: the light model has no UVs,"));
}

TEST(Bake, ModelsThatDoNotOverlapAreRefused) {
    const Mesh ball = onSphere(makeCube(4));
    for (const glm::dmat4& elsewhere :
         {glm::translate(glm::dvec3(2.1, 0, 0)), glm::scale(glm::dvec3(100)), glm::scale(glm::dvec3(0.01))}) {
        EXPECT_THAT(refusal(modelOf(ball, elsewhere), modelOf(ball)), HasSubstr("do not overlap"));
    }
    EXPECT_THAT(refusal(modelOf(makePlate({0, 0, 0.2f}, 1)), modelOf(makeQuad()), {.size{8, 8}, .maxDistance = 0.1}),
                HasSubstr("--max-distance"));
}

TEST(Bake, ProgressRisesAndCancellingStopsIt) {
    const Model quad = modelOf(makeQuad());
    float reached = 0;
    Progress progress([&](const Progress::Status& status) {
        reached = std::max(reached, status.fraction);
        if (reached > 0.1f) progress.cancel();
    });
    EXPECT_THROW(static_cast<void>(bakeNormalMap(quad, quad, {.size{8, 4096}}, progress)), Cancelled);
    EXPECT_THAT(reached, AllOf(testing::Gt(0.1f), testing::Lt(0.2f)));
}

}  // namespace
}  // namespace tbn::test
