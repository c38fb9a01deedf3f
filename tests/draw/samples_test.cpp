#include "tests/draw/studio.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using Samples = Studio;

/// The top of each dome that is real geometry.
std::set<std::pair<double, double>> apexesOf(const Geometry& geometry) {
    std::set<std::pair<double, double>> apexes;
    for (const Part& part : geometry.model.parts) {
        for (const glm::vec3& position : part.mesh.positions) {
            const glm::dvec3 world = part.worldFromObject[0] * glm::dvec4(position, 1);
            if (world.z > geometry.extent.box.max.z - 1e-5) apexes.emplace(world.x, world.y);
        }
    }
    return apexes;
}

double meanDifference(const Image& picture, glm::ivec2 a, glm::ivec2 b, int radius) {
    double sum = 0;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            sum += std::abs(picture.pixel(a.x + x, a.y + y).r - picture.pixel(b.x + x, b.y + y).r);
        }
    }
    return sum / ((2 * radius + 1) * (2 * radius + 1));
}

TEST_F(Samples, KhronosMappedCellsAreLitLikeTheGeometryBesideThem) {
    if (sampleData().empty()) GTEST_SKIP() << "TBNLAB_TEST_DATA is not set";
    constexpr double spacing = 0.323;
    struct Sheet {
        const char* file;
        std::size_t domes;
        int mappedColumns;
    };
    for (const Sheet& sheet : {Sheet{"NormalTangentTest/NormalTangentTest.gltf", 15, 1},
                               Sheet{"NormalTangentMirrorTest/NormalTangentMirrorTest.glb", 10, 3}}) {
        for (const char* technique : {"tangent-space", "world-space"}) {
            Scene scene =
                sceneOf(sampleData() / "models" / sheet.file, technique, {"channel=n_dot_l", "light.direction=1,1,2"});
            scene.camera = {glm::dvec3(0, 0, 90), glm::dvec3(0), {0, 1, 0}, 2};
            scene.resolution = {1200, 1200};
            const Image picture = render(scene);
            const auto apexes = apexesOf(*stage.panes[0].subject->geometry);
            ASSERT_EQ(apexes.size(), sheet.domes);
            for (const auto& [x, y] : apexes) {
                for (int column = 1; column <= sheet.mappedColumns; ++column) {
                    // No shift can pass a dome that is lit from another side, which is off by 0.1 or more.
                    double best = 1;
                    for (int shift = -8; shift <= 8; ++shift) {
                        const glm::ivec2 mapped = pixelOf(scene, {x + column * spacing, y, 0}) + glm::ivec2(shift, 0);
                        best = std::min(best, meanDifference(picture, pixelOf(scene, {x, y, 0}), mapped, 20));
                    }
                    EXPECT_LT(best, 0.03) << sheet.file << " " << technique << " " << x << " " << y << " " << column;
                }
            }
        }
    }
}

}  // namespace
}  // namespace tbn::test
