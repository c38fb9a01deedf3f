#pragma once

#include "renderer/content/stage.hpp"

/// Lighter meshes, to be drawn in place of the real ones while the user drags.
namespace tbn {

/// Below this a frame's time goes to its pixels, and a lighter mesh would gain nothing.
inline constexpr std::uint64_t fewestTrianglesForStandIn = 50'000;

/// The same parts with fewer triangles. They stray by about a pixel when the whole model fills a 1080p picture.
[[nodiscard]] Geometry simplified(const Geometry& geometry, const Progress& progress);

/// For each geometry that has one.
using StandIns = std::map<std::weak_ptr<const Geometry>, std::shared_ptr<const Geometry>, std::owner_less<>>;

/// `known` for the stage's geometries, with one more for each heavy geometry that it lacked.
[[nodiscard]] StandIns standInsFor(const Stage& stage, const StandIns& known, const Progress& progress);

[[nodiscard]] Stage withStandIns(Stage stage, const StandIns& standIns);

}  // namespace tbn
