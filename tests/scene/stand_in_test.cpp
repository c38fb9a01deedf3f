#include "renderer/content/stand_in.hpp"

#include <gtest/gtest.h>

namespace tbn::test {
namespace {

/// A unit square of this many cells a side, bent into z = x^2.
Geometry bentSheet(std::uint32_t cells) {
    Mesh mesh;
    for (std::uint32_t i = 0; i < (cells + 1) * (cells + 1); ++i) {
        const glm::vec2 uv = glm::vec2(i % (cells + 1), i / (cells + 1)) / float(cells);
        mesh.positions.emplace_back(uv, uv.x * uv.x);
        mesh.uvs[0].push_back(uv);
        if (uv.x < 1 && uv.y < 1)
            mesh.indices.insert(mesh.indices.end(), {i, i + 1, i + cells + 2, i, i + cells + 2, i + cells + 1});
    }
    return {.model = {.parts = {{.mesh = mesh, .worldFromObject = {glm::dmat4(1)}}}}, .extent = {.radius = 1}};
}

TEST(StandIn, IsFarLighterStaysCloseAndHasNoCracks) {
    // Enough triangles to be simplified in several pieces.
    const Geometry light = simplified(bentSheet(400), Progress());
    const Mesh& mesh = light.model.parts[0].mesh;
    EXPECT_LT(light.triangles, 2 * 400 * 400 / 20);
    double area = 0;
    double strayed = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const glm::dmat3 corners(mesh.positions[mesh.indices[i]], mesh.positions[mesh.indices[i + 1]],
                                 mesh.positions[mesh.indices[i + 2]]);
        const glm::dvec3 centre = corners * glm::dvec3(1 / 3.0);
        area += glm::cross(corners[1] - corners[0], corners[2] - corners[0]).z / 2;
        strayed = std::max(strayed, std::abs(centre.z - centre.x * centre.x));
        ASSERT_EQ(mesh.uvs[0][mesh.indices[i]], glm::vec2(corners[0]));
    }
    EXPECT_NEAR(area, 1, 1e-5);
    EXPECT_LT(strayed, 0.02);
}

}  // namespace
}  // namespace tbn::test
