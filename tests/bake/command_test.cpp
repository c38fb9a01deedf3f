#include <algorithm>

#include <gmock/gmock.h>

#include "renderer/image/codecs.hpp"
#include "tests/bake/scenes.hpp"
#include "tests/geometry/blender.hpp"

namespace tbn::test {
namespace {

using testing::HasSubstr;

class BakeCommand : public testing::Test {
protected:
    BakeCommand() {
        folder.write("light.obj", objOf(makeQuad()));
        folder.write("dense.obj", objOf(makePlate({0, 0, 0.1f}, 1, {0.36f, 0.48f, 0.8f})));
    }

    [[nodiscard]] Outcome bakeWith(std::vector<std::string> options, const std::string& output = "map.png") const {
        options.insert(options.begin(), {"bake", "--high", "dense.obj", "--low", "light.obj", "-o", output});
        return tbnlab(options, folder.path());
    }

    void expectRefused(const Outcome& outcome, const std::string& cause) const {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(listFolder(folder.path()).size(), 2U);
    }

    TempFolder folder;
};

TEST_F(BakeCommand, WritesTheMapThatItsOptionsDescribe) {
    const Outcome outcome =
        bakeWith({"--resolution", "16,8", "--bits", "16", "--green", "DirectX", "--space", "object", "--samples", "2",
                  "--padding", "0", "--max-distance", "0.5", "--misses", "m.png"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "Wrote map.png\nRay distance: 0.5\nRays missed: 0.00%\n");
    const Image map = readImage(folder / "map.png");
    EXPECT_EQ(map.size(), glm::ivec2(16, 8));
    EXPECT_LT(glm::distance(decoded(map, {0.5f, 0.5f}), {0.36f, -0.48f, 0.8f}), 1e-4f);
    EXPECT_EQ(readImage(folder / "m.png").pixel(3, 3).r, 0);
}

TEST_F(BakeCommand, BadInputLeavesNoFile) {
    expectRefused(bakeWith({"--resolution", "100000,8"}), "16384");
    expectRefused(bakeWith({"--samples", "0"}), "samples");
    expectRefused(bakeWith({"--max-distance", "-1"}), "positive");
    expectRefused(bakeWith({"--cage", "absent.obj"}), "absent.obj");
    expectRefused(bakeWith({}, "light.obj"), ".png");
    expectRefused(bakeWith({}, "absent/map.png"), "folder");

    folder.write("dense.obj", objOf(makePlate({50, 0, 0}, 1)));
    expectRefused(bakeWith({}), "do not overlap");
    folder.write("light.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    expectRefused(bakeWith({}), "light.obj: the light model has no UVs");
}

TEST_F(BakeCommand, TheDoctorFindsItsMapsClean) {
    folder.write("dense.obj", objOf(makeCube(40, ballPoint)));
    folder.write("light.mtl", "newmtl baked\nnorm map.png\n");
    for (const Mesh& light : {makeMirroredCap(), onSphere(makeCube(3)), makeCube()}) {
        folder.write("light.obj", "mtllib light.mtl\nusemtl baked\n" + objOf(light));
        ASSERT_EQ(bakeWith({"--resolution", "512,512", "--samples", "1"}).status, 0);
        EXPECT_THAT(tbnlab({"check", "light.obj", "map.png"}, folder.path()).out, HasSubstr(" 0 errors, 0 warnings"));
    }
}

TEST_F(BakeCommand, AgreesWithBlender) {
    if (!hasBlender()) GTEST_SKIP() << "needs Blender";
    constexpr int side = 256;
    const Path dense = folder.write("dense.obj", objOf(makeCube(40, ballPoint)));
    const Path light = folder.write("light.obj", objOf(onSphere(makeCube(4))));
    runInBlender("tests/bake/blender_bake.py",
                 {dense, light, folder / "blender.png", std::to_string(side), "1", "0.2"});
    ASSERT_EQ(bakeWith({"--resolution", fmt::format("{0},{0}", side)}).status, 0);

    const Image ours = readImage(folder / "map.png");
    const Image theirs = readImage(folder / "blender.png");
    std::vector<double> degrees;
    const Mesh samples = makeCube(30);
    for (const glm::vec2 uv : samples.uvs[0]) degrees.push_back(degreesBetween(decoded(ours, uv), decoded(theirs, uv)));
    std::ranges::sort(degrees);
    fmt::print("median {:.2f}, 95th percentile {:.2f} degrees\n", degrees[degrees.size() / 2],
               degrees[degrees.size() * 95 / 100]);
    EXPECT_LT(degrees[degrees.size() / 2], 1);
}

}  // namespace
}  // namespace tbn::test
