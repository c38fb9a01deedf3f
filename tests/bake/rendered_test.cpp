#include <nlohmann/json.hpp>

#include "tests/bake/scenes.hpp"
#include "tests/geometry/blender.hpp"

namespace tbn::test {
namespace {

/// Bakes with the command, and probes what the real world-space shader makes of the map at a grid of pixels.
double renderedErrorDegrees(const Mesh& dense, const Mesh& light, glm::vec3 (*denseNormal)(glm::vec3)) {
    const TempFolder folder;
    folder.write("dense.obj", objOf(dense));
    folder.write("light.obj", objOf(light));
    const Outcome baked = tbnlab({"bake", "--high", "dense.obj", "--low", "light.obj", "--resolution", "512,512",
                                  "--samples", "1", "-o", "map.png"},
                                 folder.path());
    EXPECT_EQ(baked.status, 0) << baked.err;
    std::vector<Shaded> points;
    for (int i = 0; i < 12; ++i) {
        const Outcome probed =
            tbnlab({"probe", "light.obj", "--texture-normal", "map.png", "--technique", "world-space", "--resolution",
                    "1000,1000", "--pixel", fmt::format("{},{}", 270 + i % 4 * 160, 330 + i / 4 * 170)},
                   folder.path());
        const nlohmann::json values = nlohmann::json::parse(probed.out)["panes"][0]["values"];
        const auto vector = [&](const char* name) {
            const std::array<double, 3> xyz = values.at(name);
            return glm::dvec3(xyz[0], xyz[1], xyz[2]);
        };
        points.push_back({vector("position_world"), vector("mapped_normal_world")});
    }
    return meanErrorDegrees(points, denseNormal);
}

TEST(BakeRendered, ACurvedMeshWithMirroredUvsIsWithinADegree) {
    EXPECT_LT(renderedErrorDegrees(makeCube(40, ballPoint), makeMirroredCap(), ballNormal), 1);
}

TEST(BakeRendered, AHardEdgedCubeIsWithinADegree) {
    EXPECT_LT(renderedErrorDegrees(makeRoundedCube(), makeCube(), roundedCubeNormal), 1);
}

}  // namespace
}  // namespace tbn::test
