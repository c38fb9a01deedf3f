#pragma once

#include <glm/glm.hpp>
#include <gmock/gmock.h>

#include "app/platform/headless_context.hpp"
#include "renderer/content/library.hpp"
#include "renderer/draw/renderer.hpp"
#include "tests/support/pictures.hpp"

namespace tbn::test {

/// The side of `sceneOf`'s picture. It is odd, so that a pixel's centre lies on the camera's axis.
inline constexpr int side = 129;
inline constexpr glm::ivec2 middle{side / 2};
inline constexpr glm::dvec3 eye{0, 0, 5};

/// One pane that looks at the origin from `eye`, with no anti-aliasing. The assignments are as for `--set`.
[[nodiscard]] Scene sceneOf(const Path& model, const std::string& technique = "world-space",
                            const std::vector<std::string>& assignments = {});
[[nodiscard]] Scene with(Scene scene, const std::vector<std::string>& assignments);

/// The pixel at which the scene's first pane shows a point.
[[nodiscard]] glm::ivec2 pixelOf(const Scene& scene, glm::dvec3 pointWorld);

/// Throws if the probe has no such reading. A number fills all three components.
[[nodiscard]] glm::dvec3 reading(const Probe& probe, const std::string& name);

[[nodiscard]] double degreesBetween(glm::dvec3 a, glm::dvec3 b);
[[nodiscard]] testing::AssertionResult near(glm::dvec3 actual, glm::dvec3 expected, double tolerance = 1e-3);

/// Tests that draw, through the path that the window and `render` take.
class Studio : public testing::Test {
protected:
    const Stage& prepare(const Scene& scene);
    Image render(const Scene& scene) { return renderer.capture(scene, prepare(scene)); }
    Probe probe(const Scene& scene, glm::ivec2 pixel = middle, std::size_t pane = 0);
    Probe probeAt(const Scene& scene, glm::dvec3 pointWorld) { return probe(scene, pixelOf(scene, pointWorld)); }
    /// Between the first two panes.
    Difference difference(Scene scene);

    HeadlessContext context;
    Renderer renderer;
    Library library;
    Stage stage;
};

}  // namespace tbn::test
