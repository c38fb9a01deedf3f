#pragma once

#include <optional>
#include <string>
#include <vector>

#include "renderer/base/progress.hpp"
#include "renderer/import/model.hpp"
#include "renderer/maps/reading.hpp"

namespace tbn {

struct BakeOptions {
    static constexpr int maxSamples = 256;

    glm::ivec2 size{2048};
    int samples = 4;  ///< Rays for each texel.
    int paddingTexels = 16;
    Depth depth = Depth::U8;
    Green green = Green::OpenGl;
    MapKind space = MapKind::TangentSpace;  ///< Or ObjectSpace.
    /// How far from the light surface the dense one may lie, in world units. By default it is measured.
    std::optional<double> maxDistance;
    /// The light model with its vertices moved out to where rays should start. It must outlive the bake.
    const Model* cage = nullptr;
    /// Bakes only the light model's faces with this material. Empty for all of them.
    std::string material;
};

/// Neighbouring texels whose rays missed.
struct MissedPatch {
    double share = 0;  ///< Of all rays.
    std::string part;
    glm::vec2 uv{0};
    glm::dvec3 positionWorld{0};
};

struct BakedMap {
    /// RGB. Where every ray missed it keeps the light model's own normal.
    Image map;
    /// Grey, as large as the map: the share of each texel's rays that missed.
    Image misses;
    double missedShare = 0;
    /// The largest few, largest first.
    std::vector<MissedPatch> missedPatches;
    double maxDistance = 0;
    /// Whole sentences.
    std::vector<std::string> warnings;
};

/// The map that makes `light` shade like `dense` under the world-space technique. Uses all cores and no GL.
/// Throws Error if the options or the models allow no map, or Cancelled soon after being asked to.
[[nodiscard]] BakedMap bakeNormalMap(const Model& dense, const Model& light, const BakeOptions& options,
                                     Progress& progress);

struct BakeFiles {
    std::string dense;
    std::string light;
    /// Empty for none.
    std::string cage;
};

/// Reads the models and bakes them. What could not be read of them is among the warnings.
[[nodiscard]] BakedMap bakeFiles(const BakeFiles& files, BakeOptions options, Progress& progress);

/// A few lines for the user: how far the rays went, how many missed, and where.
[[nodiscard]] std::string describe(const BakedMap& baked);

}  // namespace tbn
