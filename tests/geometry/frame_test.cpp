#include "renderer/geometry/frame.hpp"

#include <random>

#include <glm/gtx/transform.hpp>
#include <gtest/gtest.h>

#include "tests/geometry/shapes.hpp"

namespace tbn::test {
namespace {

TEST(Frame, TheTangentMovesWithTheModelAndTheNormalWithItsInverseTranspose) {
    const float half = std::sqrt(0.5f);
    const glm::mat3 frame = FrameTransform(glm::scale(glm::dvec3(4, 1, 1))).frame({half, -half, 0}, {half, half, 0, 1});
    EXPECT_LT(degreesBetween(frame[0], {4, 1, 0}), 1e-3);
    EXPECT_LT(degreesBetween(frame[2], {1, -4, 0}), 1e-3);
}

TEST(Frame, UnderAMirrorEachAxisIsMirrored) {
    for (const glm::dvec3 scale : {glm::dvec3(1, 1, 1), glm::dvec3(-1, 1, 1), glm::dvec3(-1, -1, -1)}) {
        EXPECT_EQ(FrameTransform(glm::scale(scale)).frame({0, 0, 1}, {1, 0, 0, 1}), glm::mat3(glm::scale(scale)));
    }
}

TEST(Frame, SolvingUndoesAnySkewedFrame) {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> any(-1, 1);
    const auto vector = [&] { return glm::vec3{any(random), any(random), any(random)}; };
    for (int trial = 0; trial < 200; ++trial) {
        const glm::mat3 frame{vector(), vector(), vector()};
        const glm::vec3 normalTangent = glm::normalize(vector());
        EXPECT_LT(glm::distance(*solveNormalTangent(frame, frame * normalTangent), normalTangent), 1e-3f);
    }
    EXPECT_FALSE(solveNormalTangent({1, 0, 0, 2, 0, 0, 0, 0, 1}, {0, 0, 1}));
}

}  // namespace
}  // namespace tbn::test
