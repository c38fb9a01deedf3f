#pragma once

#include <array>
#include <optional>
#include <vector>

#include "renderer/import/model.hpp"
#include "renderer/maps/reading.hpp"

/// Where a smooth surface is cut in the texture, the right map and tangents shade both sides alike.
namespace tbn {

/// An edge that two triangles share in space, with the same vertex normals, but not in UVs or tangents.
struct Seam {
    struct Side {
        std::uint32_t triangle = 0;
        /// In the texture: the edge's two ends, then the third corner.
        std::array<glm::vec2, 3> uvs;
        /// At the edge's ends: with the tangents that are drawn, and with MikkTSpace's.
        std::array<glm::mat3, 2> drawnFrames;
        std::array<glm::mat3, 2> mikkFrames;
    };
    std::array<Side, 2> sides;
    float length = 0;
};

/// At most a few thousand, spread evenly. The two meshes are the same triangles with their two sets of tangents.
[[nodiscard]] std::vector<Seam> findSeams(const Mesh& drawn, const Mesh& mikk, const TextureUse& use);

enum class Frames { Drawn, MikkTSpace };

/// How the mapped normal changes across a seam.
struct SeamStep {
    /// Between the two sides' mean normals.
    float degrees = 0;
    /// Between the two sides, sample by sample.
    float detailDegrees = 0;
    /// Between samples as far apart on one side: the map's own detail.
    float noiseDegrees = 0;

    [[nodiscard]] bool visible() const { return degrees > 5 + 1.5f * noiseDegrees; }
};

[[nodiscard]] SeamStep stepAcross(const Seam& seam, Frames frames, const Image& map, const MapReading& reading,
                                  const TextureUse& use);

/// Counts the seams that are smoother with green up against those that are smoother with it down.
class SeamVote {
public:
    void add(const SeamStep& greenUp, const SeamStep& greenDown);

    /// Empty unless the seams decide it.
    [[nodiscard]] std::optional<Green> green() const;
    /// The mean step over the seams, when green is read this way.
    [[nodiscard]] float meanDegrees(Green green) const;

private:
    int count_ = 0;
    float votes_ = 0;
    float squares_ = 0;
    std::array<float, 2> degrees_{};
};

}  // namespace tbn
