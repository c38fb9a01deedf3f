#pragma once

#include <functional>

#include "renderer/import/model.hpp"
#include "renderer/maps/report.hpp"
#include "tests/support/sandbox.hpp"

/// Maps and models made from formulas, so that their conventions are known.
namespace tbn::test {

/// The height at a place, in the same units. X runs right and Y up, from 0 to 1.
using Heights = std::function<float(glm::vec2)>;

[[nodiscard]] Image normalMapOf(const Heights& heights, int side = 128, Depth depth = Depth::U8);
[[nodiscard]] Image greyMapOf(const Heights& heights, int side, Depth depth);

/// One round bump in the middle.
[[nodiscard]] float dome(glm::vec2 at);
/// By turns: rough, grained at some angle, riveted, bricks, woven. The seed also sets scale and steepness.
[[nodiscard]] Heights randomSurface(unsigned seed);

/// With four channels if `channels` says so.
[[nodiscard]] Image recolored(const Image& image, const std::function<glm::vec4(glm::vec4)>& change, int channels = 3);
[[nodiscard]] Image greenFlipped(const Image& image);
[[nodiscard]] Image srgbEncoded(const Image& image);
[[nodiscard]] Image afterJpeg(const Image& image, int quality, bool subsampled);

/// Between the two maps' decoded normals, where `counts` holds of the texture coordinates.
[[nodiscard]] double largestDegrees(const Image& a, const Image& b, const std::function<bool(glm::vec2)>& counts = {});

/// One part with the map embedded, read as glTF or as a format that prescribes nothing.
[[nodiscard]] Model modelOf(Mesh mesh, const Image& normalMap, bool gltf = true);
Path writeGlb(const TempFolder& folder, const Path& name, Model model);

/// A sphere of six islands, and the map of a smooth field of normals on it.
[[nodiscard]] Mesh cubeSphere();
[[nodiscard]] Image bakedOnSphere(const std::function<glm::vec3(glm::vec3 unit)>& normalAt, MapKind space,
                                  Depth depth = Depth::U8);
/// A field of normals with round bumps.
[[nodiscard]] glm::vec3 lumpy(glm::vec3 unit);

/// Each as "severity code", in order.
[[nodiscard]] std::vector<std::string> codesOf(const std::vector<Finding>& findings);

}  // namespace tbn::test
