#pragma once

#include <gmock/gmock.h>

#include "renderer/import/import.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

[[nodiscard]] Model imported(const Path& path);
/// The message with which the file is refused.
[[nodiscard]] std::string refusal(const Path& path);

/// Where a corner of the part's triangles stands in the world.
[[nodiscard]] glm::vec3 worldCorner(const Part& part, std::size_t corner, std::size_t instance = 0);
/// The area of the triangles that face +Z, less that of those which face away, and the two added.
[[nodiscard]] glm::dvec2 signedAndTotalArea(const Mesh& mesh);
/// Checks all that model.hpp promises.
[[nodiscard]] testing::AssertionResult isSound(const Model& model);

[[nodiscard]] testing::AssertionResult near(glm::vec4 actual, glm::vec4 expected, float tolerance = 1e-5f);
[[nodiscard]] testing::AssertionResult near(glm::vec3 actual, glm::vec3 expected, float tolerance = 1e-5f);
[[nodiscard]] testing::AssertionResult near(glm::vec2 actual, glm::vec2 expected, float tolerance = 1e-5f);

}  // namespace tbn::test
