#include "renderer/maps/check.hpp"

#include <gmock/gmock.h>

#include "renderer/geometry/tangents.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"
#include "renderer/maps/convert.hpp"
#include "tests/geometry/shapes.hpp"
#include "tests/maps/surfaces.hpp"

namespace tbn::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Report checked(const Model& model) {
    Progress progress;
    return checkModel(model, progress);
}

std::vector<std::string> codesFor(const Model& model) {
    return codesOf(checked(model).findings);
}

/// Every tangent the same. A quad's own is (1, 0, 0, 1).
Mesh withTangent(Mesh mesh, glm::vec4 tangent) {
    mesh.tangents.assign(mesh.positions.size(), tangent);
    return mesh;
}

Mesh soundQuad() {
    return withTangent(makeQuad(), {1, 0, 0, 1});
}

Mesh soundSphere() {
    return withTangents(cubeSphere(), 0, TangentSource::MikkTSpace);
}

/// What is left after saving the model, and fixing that file.
std::vector<std::string> codesAfterFix(const Model& model) {
    const TempFolder folder;
    Progress progress;
    return codesOf(
        convertFile(writeGlb(folder, "in.glb", model), folder / "out.glb", {.fix = true}, progress).remaining);
}

TEST(CheckMap, EachFaultIsNamedAndThenFixed) {
    const Image plain = normalMapOf(dome, 128, Depth::U16);
    const auto withNormals = [&](const glm::mat3& change) {
        return recolored(plain, [&](glm::vec4 c) { return glm::vec4(change * (glm::vec3(c) - 0.5f) + 0.5f, 1); });
    };
    const float sine = std::sin(0.1f);
    const float cosine = std::cos(0.1f);
    const std::vector<std::pair<Image, std::string>> cases{
        {greenFlipped(plain), "warning green-flipped"},
        {srgbEncoded(plain), "error srgb-encoded"},
        {recolored(plain, [](glm::vec4 c) { return glm::vec4(c.r, c.g, 0, 1); }), "warning two-channel"},
        {withNormals(glm::mat3(0.7f)), "warning non-unit-normals"},
        {withNormals({1, 0, 0, 0, 1, 0, 0, 0, -1}), "error inward-normals"},
        {withNormals({cosine, 0, -sine, 0, 1, 0, sine, 0, cosine}), "warning tilted-flat"}};
    EXPECT_THAT(checkImage(plain, "map.png").findings, IsEmpty());
    for (const auto& [map, code] : cases) {
        const TempFolder folder;
        Progress progress;
        const Path input = folder.write("in.png", encodePng(map));
        EXPECT_THAT(codesOf(checkFile(input, progress).findings), ElementsAre(code));
        EXPECT_THAT(codesOf(convertFile(input, folder / "out.png", {.fix = true}, progress).remaining), IsEmpty())
            << code;
        EXPECT_LT(largestDegrees(readImage(folder / "out.png"), plain), 0.1) << code;
    }
}

TEST(CheckMap, ANameAddsANoteAndNeverTheVerdict) {
    const Report report = checkImage(normalMapOf(dome), "Wall_NormalDX.png");
    EXPECT_EQ(report.maps[0].verdict.reading.green, Green::OpenGl);
    EXPECT_THAT(codesOf(report.findings), ElementsAre("note misleading-name"));
}

TEST(CheckMap, TheWantedConventionMakesTheOtherAnError) {
    const Report report = checkImage(normalMapOf(dome), "map.png", {Green::DirectX});
    EXPECT_THAT(codesOf(report.findings), ElementsAre("error green-flipped"));
    EXPECT_THAT(report.findings[0].message, HasSubstr("flipped red"));
    EXPECT_THAT(checkImage(greenFlipped(normalMapOf(dome)), "map.png", {Green::DirectX}).findings, IsEmpty());
}

TEST(CheckModel, SoundModelsHaveNoFindings) {
    EXPECT_THAT(codesFor(modelOf(soundQuad(), normalMapOf(dome))), IsEmpty());
    EXPECT_THAT(codesFor(modelOf(soundSphere(), bakedOnSphere(lumpy, MapKind::TangentSpace))), IsEmpty());
}

TEST(CheckModel, EachTangentFaultIsNamedAndThenFixed) {
    for (const auto& [tangent, code] : {std::pair(glm::vec4(1, 0, 0, -1), "error tangents-wrong-sign"),
                                        {{0.8f, 0, 0.6f, 1}, "warning tangents-not-perpendicular"},
                                        {{0.8f, 0.6f, 0, 1}, "warning tangents-not-mikktspace"},
                                        {{0, 0, 0, 1}, "error tangents-zero"},
                                        {{0, 0, 1, 1}, "error tangents-zero"}}) {
        const Model model = modelOf(withTangent(makeQuad(), tangent), normalMapOf(dome));
        EXPECT_THAT(codesFor(model), ElementsAre(code));
        EXPECT_THAT(codesAfterFix(model), IsEmpty()) << code;
    }
    EXPECT_THAT(codesFor(modelOf(makeQuad(), normalMapOf(dome))), ElementsAre("note tangents-missing"));
    EXPECT_THAT(checked(modelOf(withTangent(makeQuad(), {0.8f, 0.6f, 0, 1}), normalMapOf(dome))).findings[0].message,
                HasSubstr("37 degrees"));
}

TEST(CheckModel, ALostSignIsPlacedOnTheMirroredHalf) {
    Mesh mesh = withTangents(withMirroredUvs(makeQuad({2, 1})), 0, TangentSource::MikkTSpace);
    for (glm::vec4& tangent : mesh.tangents) tangent.w = 1;
    const Finding finding = checked(modelOf(mesh, normalMapOf(dome))).findings.at(0);
    EXPECT_EQ(finding.code, "tangents-wrong-sign");
    EXPECT_EQ(finding.remedy, Remedy::RecomputeTangents);
    EXPECT_THAT(finding.places.at(0).triangles, ElementsAre(2, 3));
}

TEST(CheckModel, AReversedSignThatCancelsAFlippedGreenIsNoErrorAndBothAreFixed) {
    const Model model = modelOf(withTangent(makeQuad(), {1, 0, 0, -1}), greenFlipped(normalMapOf(dome)));
    EXPECT_THAT(codesFor(model), ElementsAre("warning green-flipped", "warning tangents-wrong-sign"));
    EXPECT_THAT(codesAfterFix(model), IsEmpty());
}

TEST(CheckModel, MissingAndDegenerateUvsAreNamed) {
    Mesh mesh = soundQuad();
    mesh.startsQuad.clear();
    mesh.uvs[0][1] = {0.5f, 0.5f};
    const Report report = checked(modelOf(mesh, normalMapOf(dome)));
    ASSERT_THAT(codesOf(report.findings), ElementsAre("warning degenerate-uvs"));
    EXPECT_THAT(report.findings[0].places.at(0).triangles, ElementsAre(0));
    mesh.uvs[0].clear();
    EXPECT_THAT(codesFor(modelOf(mesh, normalMapOf(dome))), ElementsAre("error no-uvs"));
}

TEST(CheckModel, WhicheverOfNormalsAndFacesPointsInwardIsTurned) {
    for (const auto& [normals, faces] : {std::pair(true, false), {false, true}, {true, true}}) {
        Mesh mesh = cubeSphere();
        for (glm::vec3& normal : mesh.normals) normal *= normals ? -1 : 1;
        if (faces) std::ranges::reverse(mesh.indices);
        const Model model = modelOf(mesh, bakedOnSphere(lumpy, MapKind::TangentSpace));
        EXPECT_THAT(codesFor(model), Contains(normals && faces ? "warning inside-out" : "error inverted-normals"));
        if (normals != faces) {
            EXPECT_THAT(codesAfterFix(model), IsEmpty());
        }
    }
}

TEST(CheckModel, MapsAgainstGltfsConventionAreErrorsThereAndAreFixed) {
    const auto heights = [](glm::vec2 at) { return 8 * dome(at); };
    for (const auto& [mesh, map, code, elsewhere] :
         {std::tuple(soundQuad(), greenFlipped(normalMapOf(dome)), "green-flipped", "warning "),
          {soundQuad(), greyMapOf(heights, 128, Depth::U16), "height-map", "note "},
          {soundSphere(), bakedOnSphere(lumpy, MapKind::ObjectSpace), "object-space-map", "warning "}}) {
        EXPECT_THAT(codesFor(modelOf(mesh, map)), ElementsAre(std::string("error ") + code));
        EXPECT_THAT(codesFor(modelOf(mesh, map, false)), ElementsAre(std::string(elsewhere) + code));
        EXPECT_THAT(codesAfterFix(modelOf(mesh, map)), IsEmpty()) << code;
    }
}

TEST(CheckModel, SeamsDecideGreenWhereThePixelsCannot) {
    // Every normal leans the same way in object space, and the map is so small that its slopes say nothing.
    const Image baked =
        bakedOnSphere([](glm::vec3 unit) { return unit + glm::vec3(0.3f, 0.3f, 0.3f); }, MapKind::TangentSpace);
    Image map(12, 8, 3, Depth::U8);
    for (int i = 0; i < 96; ++i) map.setPixel(i % 12, i / 12, baked.pixel(i % 12 * 16 + 8, i / 12 * 16 + 8));
    ASSERT_FALSE(classifyMap(map).greenDecided);
    for (const auto& [image, green] : {std::pair(map, Green::OpenGl), {greenFlipped(map), Green::DirectX}}) {
        const MapVerdict verdict = checked(modelOf(soundSphere(), image)).maps.at(0).verdict;
        EXPECT_TRUE(verdict.greenDecided);
        EXPECT_EQ(verdict.reading.green, green);
    }
}

TEST(CheckModel, ASeamIsMeasuredInDegrees) {
    // A slope of 10 degrees along U meets its mirror image.
    const Image slope = normalMapOf([](glm::vec2 at) { return std::tan(glm::radians(10.0f)) * at.x; }, 32, Depth::U16);
    const Report report = checked(modelOf(withMirroredUvs(makeQuad({2, 1})), slope));
    const auto seams = std::ranges::find(report.findings, "visible-seams", &Finding::code);
    ASSERT_NE(seams, report.findings.end());
    EXPECT_THAT(seams->message, HasSubstr("by 20 degrees"));
    EXPECT_THAT(seams->places.at(0).triangles, ElementsAre(0, 3));
}

TEST(CheckModel, ExchangedMissingAndDamagedTexturesAreNamed) {
    const Image brown = recolored(normalMapOf(dome), [](glm::vec4 c) { return glm::vec4(0.5f, 0.3f, 0.2f, 1) * c.r; });
    Model model = modelOf(soundQuad(), brown);
    model.images.push_back(modelOf({}, normalMapOf(dome)).images[0]);
    model.materials[0].texture(Slot::BaseColor) = TextureUse{.image = 1};
    EXPECT_THAT(codesFor(model), ElementsAre("error wrong-slot", "warning wrong-slot"));
    model.images = {{.name = "gone.png"}, {.name = "cut.png", .embedded = std::make_shared<const Bytes>(3)}};
    EXPECT_THAT(codesFor(model), ElementsAre("error missing-texture", "error unreadable-texture"));
}

TEST(CheckModel, TakesImagesFromItsSupplierAndCanBeCancelled) {
    const Model model = modelOf(soundQuad(), normalMapOf(dome));
    Progress progress;
    const auto flipped = [](std::size_t) { return std::make_shared<const Image>(greenFlipped(normalMapOf(dome))); };
    const Report report = checkModel(model, progress, flipped);
    EXPECT_EQ(report.maps.at(report.findings.at(0).map.value()).repair.reading.green, Green::DirectX);
    progress.cancel();
    EXPECT_THROW(static_cast<void>(checkModel(model, progress)), Cancelled);
}

TEST(CheckModel, OnlyOneSampleModelHasAnError) {
    if (sampleData().empty()) GTEST_SKIP() << "needs the sample data";
    Progress progress;
    std::vector<std::string> faulty;
    for (const Report& report : checkAll(std::vector{sampleData() / "models"}, progress)) {
        if (report.count(Severity::Error) > 0) faulty.push_back(report.path.filename().string());
    }
    // Its normal is +Y, its tangent -Z with w = 1, so its bitangent is -X; but the top of its map lies towards +X.
    EXPECT_THAT(faulty, ElementsAre("TwoSidedPlane.gltf"));
}

}  // namespace
}  // namespace tbn::test
