#include <gmock/gmock.h>

#include "renderer/image/codecs.hpp"
#include "tests/geometry/shapes.hpp"
#include "tests/maps/surfaces.hpp"

namespace tbn::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Commands : public testing::Test {
protected:
    void put(const Path& name, const Image& image) const { folder_.write(name, encodePng(image)); }
    [[nodiscard]] Outcome run(std::vector<std::string> arguments) const {
        return tbnlab(std::move(arguments), folder_.path());
    }

    /// Converts a file into out.png, and returns that.
    [[nodiscard]] Image converted(const std::string& input, std::vector<std::string> options) const {
        options.insert(options.begin(), {"convert", input, "-o", "out.png"});
        const Outcome outcome = run(options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return readImage(folder_ / "out.png");
    }

    [[nodiscard]] std::string refusal(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "convert");
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_FALSE(isFile(folder_ / "out.png"));
        return outcome.err;
    }

    TempFolder folder_;
};

TEST_F(Commands, CheckPrintsTheDocumentedJson) {
    put("a \"b\" {}.PNG", greenFlipped(normalMapOf(dome)));
    const Outcome outcome = run({"check", "a \"b\" {}.PNG", "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith("{\n  \"files\": ["));
    for (const char* field :
         {R"("path": "a \"b\" {}.PNG")", R"("kind": "tangent-space")", R"("green": "directx")", R"("confidence": )",
          R"("encoding": "linear")", R"("packing": "rgb")", R"("code": "green-flipped")", R"("severity": "warning")",
          R"("message": ")", R"("fix": "Invert)"}) {
        EXPECT_THAT(outcome.out, HasSubstr(field));
    }
}

TEST_F(Commands, CheckWalksFoldersAndCarriesOnPastBadFiles) {
    put("set/good.png", normalMapOf(dome));
    folder_.write("set/notes.txt", "Not an asset.");
    folder_.write("set/.cache/skipped.png", "Not an image.");
    std::filesystem::create_directory_symlink(folder_ / "set", folder_ / "set/loop");
    EXPECT_THAT(run({"check", "set"}).out, HasSubstr("1 file: 0 errors"));
    EXPECT_EQ(run({"check", "set"}).status, 0);
    EXPECT_EQ(run({"check", "set", "--green", "DirectX"}).status, 1);

    folder_.write("set/bad.glb", "Not a model.");
    put("set/deeper/gamma.png", srgbEncoded(normalMapOf(dome)));
    const Outcome outcome = run({"check", "set"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("[unreadable]"), HasSubstr("[srgb-encoded]"), HasSubstr("3 files: 2 errors")));
}

TEST_F(Commands, CheckingABadFileByNameIsBadInput) {
    put("good.png", normalMapOf(dome));
    const Outcome outcome = run({"check", "absent.png", "good.png"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("absent.png"));
    EXPECT_THAT(outcome.out, HasSubstr("green opengl"));
    std::filesystem::create_directory(folder_ / "empty");
    EXPECT_EQ(run({"check", "empty"}).status, 2);
}

TEST_F(Commands, FlippingTwiceIsTheIdentityAndKeepsDepthAndAlpha) {
    for (const Depth depth : {Depth::U8, Depth::U16}) {
        const Image map = recolored(
            normalMapOf(dome, 128, depth), [](glm::vec4 c) { return glm::vec4(glm::vec3(c), c.r * c.g); }, 4);
        put("in.png", map);
        EXPECT_TRUE(converted("in.png", {"--green", "opengl"}) == map);
        EXPECT_TRUE(converted("in.png", {"--green", "directx"}) == greenFlipped(map));
        EXPECT_TRUE(converted("out.png", {"--green", "opengl", "--overwrite"}) == map);
    }
}

TEST_F(Commands, AnUndecidedGreenMustBeStated) {
    const Image ridges = normalMapOf([](glm::vec2 at) { return 0.01f * std::sin(50 * at.y); });
    put("in.png", ridges);
    EXPECT_THAT(refusal({"in.png", "-o", "out.png", "--green", "opengl"}), HasSubstr("--from-green"));
    EXPECT_TRUE(converted("in.png", {"--green", "opengl", "--from-green", "directx"}) == greenFlipped(ridges));
    EXPECT_THAT(run({"convert", "in.png", "-o", "out.png", "--fix"}).out,
                AllOf(HasSubstr("Not fixed"), HasSubstr("green-undecided")));
}

TEST_F(Commands, RepackingAndBackRebuildsZ) {
    const Image map = normalMapOf(dome, 128, Depth::U16);
    put("in.png", map);
    const glm::vec4 texel = map.pixel(40, 50);
    EXPECT_EQ(converted("in.png", {"--packing", "ag"}).pixel(40, 50), glm::vec4(1, texel.g, 1, texel.r));
    EXPECT_LT(largestDegrees(converted("out.png", {"--packing", "rgb", "--overwrite"}), map), 0.01);
}

TEST_F(Commands, HeightsBecomeNormalsInEitherConvention) {
    put("in.png", greyMapOf([](glm::vec2 at) { return dome(at) / 0.2f; }, 128, Depth::U16));
    const Image normals = converted("in.png", {"--from-height", "4", "--green", "directx"});
    EXPECT_EQ(normals.depth, Depth::U16);
    EXPECT_LT(largestDegrees(normals, greenFlipped(normalMapOf(dome, 128, Depth::U16))), 0.5);
}

TEST_F(Commands, TangentToObjectMatchesTheSurfaceAndComesBack) {
    const Image tangent = bakedOnSphere(lumpy, MapKind::TangentSpace, Depth::U16);
    put("in.png", tangent);
    writeGlb(folder_, "sphere.glb", modelOf(cubeSphere(), tangent));
    const auto within = [](float margin) {
        return [=](glm::vec2 uv) {
            const glm::vec2 fromCentre = glm::abs(glm::fract(uv * glm::vec2(3, 2)) - 0.5f);
            return std::max(fromCentre.x, fromCentre.y) < 0.45f - margin;
        };
    };
    // The mesh's flat triangles, and its one-sided tangents at an island's border, stand between it and the formula.
    EXPECT_LT(largestDegrees(converted("in.png", {"--space", "object", "--mesh", "sphere.glb"}),
                             bakedOnSphere(lumpy, MapKind::ObjectSpace, Depth::U16), within(0.1f)),
              4);
    EXPECT_LT(largestDegrees(converted("out.png", {"--space", "tangent", "--mesh", "sphere.glb", "--overwrite"}),
                             tangent, within(0)),
              0.02);
}

TEST_F(Commands, AnObjectSpaceMapInOtherAxesIsFittedToTheMesh) {
    const Image map = bakedOnSphere(lumpy, MapKind::ObjectSpace, Depth::U16);
    put("y_up.png", map);
    put("z_up.png", recolored(map, [](glm::vec4 c) { return glm::vec4(c.r, 1 - c.b, c.g, 1); }));
    put("mirrored.png", greenFlipped(map));
    writeGlb(folder_, "sphere.glb", modelOf(cubeSphere(), map));
    const std::vector<std::string> options{"--space", "tangent", "--mesh", "sphere.glb"};
    const Image expected = converted("y_up.png", options);
    EXPECT_LT(largestDegrees(converted("z_up.png", options), expected), 0.02);
    EXPECT_LT(largestDegrees(converted("mirrored.png", options), expected), 0.02);
}

TEST_F(Commands, AnObjectSpaceMapThatLooksTangentSpaceComesBackToo) {
    Mesh mirrored = makeQuad();
    for (glm::vec2& uv : mirrored.uvs[0]) uv.x = 1 - uv.x;
    const Image map = normalMapOf(dome, 128, Depth::U16);
    put("in.png", map);
    writeGlb(folder_, "quad.glb", modelOf(mirrored, map));
    EXPECT_NEAR(converted("in.png", {"--space", "object", "--mesh", "quad.glb"}).pixel(40, 64).r,
                1 - map.pixel(40, 64).r, 1e-4);
    EXPECT_LT(largestDegrees(converted("out.png", {"--space", "tangent", "--mesh", "quad.glb", "--overwrite"}), map),
              0.02);
}

TEST_F(Commands, ConvertRefusesWhatMakesNoSenseAndLosesNothing) {
    const Image map = greenFlipped(normalMapOf(dome));
    put("in.png", map);
    put("grey.png", greyMapOf(dome, 16, Depth::U8));
    writeGlb(folder_, "quad.glb", modelOf(makeQuad(), map));
    std::filesystem::create_symlink("in.png", folder_ / "link.png");
    EXPECT_THAT(refusal({"in.png", "-o", "./in.png", "--fix"}), HasSubstr("--overwrite"));
    EXPECT_THAT(refusal({"link.png", "-o", "in.png", "--fix"}), HasSubstr("--overwrite"));
    EXPECT_TRUE(readImage(folder_ / "in.png") == map);
    EXPECT_THAT(refusal({"in.png", "-o", "out.jpg"}), HasSubstr(".png"));
    EXPECT_THAT(refusal({"in.png", "-o", "absent/out.png"}), HasSubstr("absent/out.png"));
    EXPECT_THAT(refusal({"in.png", "-o", "out.png", "--space", "object"}), HasSubstr("--mesh"));
    EXPECT_THAT(refusal({"in.png", "-o", "out.png", "--from-height", "1"}), HasSubstr("already"));
    EXPECT_THAT(refusal({"grey.png", "-o", "out.png", "--green", "opengl"}), HasSubstr("--from-height"));
    EXPECT_THAT(refusal({"grey.png", "-o", "out.png", "--from-height", "nan"}), HasSubstr("number"));
    EXPECT_THAT(refusal({"quad.glb", "-o", "out.glb", "--green", "directx"}), HasSubstr("green-up"));
}

}  // namespace
}  // namespace tbn::test
