#include "renderer/bake/painter.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <numeric>

#include <glm/integer.hpp>
#include <tbb/concurrent_vector.h>

#include "renderer/bake/blots.hpp"
#include "renderer/base/error.hpp"
#include "renderer/geometry/padding.hpp"

namespace tbn {
namespace {

constexpr std::size_t reportedPatches = 5;
constexpr int layersAtOnce = 8;
constexpr std::size_t raysAtOnce = 256;  // Few enough to stay in the processor's nearest cache.

/// Hammersley's points, snapped to one in each row and column of a grid so that their mean is the texel's centre.
std::vector<glm::vec2> sampleOffsets(int count) {
    std::vector<glm::uint> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::sort(rows, {}, [](glm::uint row) { return glm::bitfieldReverse(row); });
    std::vector<glm::vec2> offsets(count);
    for (int column = 0; column < count; ++column) {
        offsets[column] = (glm::vec2(column, rows[column]) + 0.5f) / static_cast<float>(count);
    }
    return offsets;
}

/// Sums of normals, in the map's space.
struct Texel {
    glm::vec3 matched{0};  ///< The dense model's, where rays found it.
    glm::vec3 own{0};      ///< The light model's, where they did not.
    glm::vec3 margin{0};   ///< The dense model's, from samples just off the island.
    int rays = 0;          ///< Those from the margin are not counted.
    int misses = 0;

    [[nodiscard]] glm::vec3 normal() const { return misses < rays ? matched : own; }
};

/// Padding alone leaves a seam as wide as the normals change in half a texel. So the texels on an island's border
/// also get a colour from rays past its edge.
struct BorderTexel {
    glm::ivec2 at;
    glm::vec4 color;
};

class Painter {
public:
    Painter(const LightSurface& surface, const UvRaster& raster, const Projector& projector, const BakeOptions& options)
        : surface_(surface), raster_(raster), projector_(projector), options_(options) {}

    /// The texels of `rows` rows from `top` down. A layer is one sample of each texel of a row. Rays are quickest in
    /// tight bundles, so several layers are cast together, column by column.
    [[nodiscard]] std::vector<Texel> castBand(int top, int rows, float maxDistance) const {
        const int width = options_.size.x;
        std::vector<Texel> texels(rows * width);
        std::array<std::vector<SurfacePoint>, layersAtOnce> layers;
        std::vector<SurfacePoint> points;
        std::vector<Texel*> targets;
        for (int first = 0; first < rows * options_.samples; first += layersAtOnce) {
            const int count = std::min(layersAtOnce, rows * options_.samples - first);
            std::array<Texel*, layersAtOnce> rowOf{};
            for (int i = 0; i < count; ++i) {
                const auto [row, sample] = std::div(first + i, options_.samples);
                sampleLayer(top + row, offsets_[sample], layers[i]);
                rowOf[i] = &texels[row * width];
            }
            for (int x = 0; x < width; ++x) {
                for (int i = 0; i < count; ++i) {
                    if (!layers[i][x]) continue;
                    points.push_back(layers[i][x]);
                    targets.push_back(rowOf[i] + x);
                }
                if (points.size() < raysAtOnce && x + 1 < width) continue;
                const std::vector<Projector::Match> matches = projector_.project(points, maxDistance);
                for (std::size_t i = 0; i < points.size(); ++i) add(*targets[i], points[i], matches[i]);
                points.clear();
                targets.clear();
            }
        }
        return texels;
    }

    [[nodiscard]] glm::vec4 color(glm::vec3 sum) const {
        // Off the islands an object-space map holds no direction, so that filtering adds none.
        const bool tangentSpace = options_.space == MapKind::TangentSpace;
        glm::vec3 normal = unitOrZero(sum);
        if (tangentSpace && normal == glm::vec3(0)) normal.z = 1;
        if (options_.green == Green::DirectX) normal.y = -normal.y;
        // Zero lies halfway between two levels. Rounding errors would speckle a flat area with both.
        for (const int axis : {0, 1, 2}) normal[axis] = std::abs(normal[axis]) < 1e-4f ? 0 : normal[axis];
        return {normal * 0.5f + 0.5f, 1};
    }

    [[nodiscard]] MissedPatch locate(const Blot& blot, double missedShare) const {
        std::vector<SurfacePoint> points(options_.size.x);
        const SurfacePoint& point = points[blot.texel.x];
        for (auto offset = offsets_.begin(); !point; ++offset) raster_.sampleRow(blot.texel.y, *offset, points);
        return {blot.weight * missedShare, surface_.pieceOf(point.triangle).part->name,
                point.mix(surface_.uvs[point.triangle]),
                surface_.originWorld + glm::dvec3(point.mix(surface_.triangles[point.triangle].positions))};
    }

private:
    void sampleLayer(int y, glm::vec2 offset, std::vector<SurfacePoint>& points) const {
        points.resize(options_.size.x);
        raster_.sampleRow(y, offset, points);
        if (options_.paddingTexels > 0) raster_.extendRow(y, offset, points);
    }

    void add(Texel& texel, const SurfacePoint& point, const Projector::Match& match) const {
        if (point.outside() && !match.hit) return;
        const glm::mat3 worldFromTangent = point.mix(surface_.triangles[point.triangle].frames);
        const glm::vec3 normalWorld = match.hit ? projector_.denseNormal(match) : worldFromTangent[2];
        glm::vec3& sum = point.outside() ? texel.margin : match.hit ? texel.matched : texel.own;
        if (options_.space == MapKind::TangentSpace) {
            sum += solveNormalTangent(worldFromTangent, normalWorld).value_or(glm::vec3(0, 0, 1));
        } else {  // Normals go to world space by the inverse transpose, so they come back by the transpose.
            sum += unitOrZero(normalWorld * glm::mat3(surface_.pieceOf(point.triangle).worldFromObject));
        }
        if (point.outside()) return;
        ++texel.rays;
        texel.misses += match.hit ? 0 : 1;
    }

    const LightSurface& surface_;
    const UvRaster& raster_;
    const Projector& projector_;
    const BakeOptions& options_;
    std::vector<glm::vec2> offsets_ = sampleOffsets(options_.samples);
};

void pad(Image& map, std::span<const std::uint8_t> covered, const tbb::concurrent_vector<BorderTexel>& border,
         int reachTexels) {
    padIslands(covered, map.size(), reachTexels,
               [&](glm::ivec2 to, glm::ivec2 from) { map.setPixel(to.x, to.y, map.pixel(from.x, from.y)); });
    // Past a sharp edge the rays found another face, which must not bleed into this one.
    constexpr float greatestChange = 0.035f;  // Of a colour: 4 degrees.
    for (const auto& [at, color] : border) {
        if (glm::distance(color, map.pixel(at.x, at.y)) < greatestChange) map.setPixel(at.x, at.y, color);
    }
}

}  // namespace

BakedMap paintMap(const LightSurface& surface, const UvRaster& raster, const Projector& projector, float maxDistance,
                  const BakeOptions& options, Progress& progress) {
    const glm::ivec2 size = options.size;
    const Painter painter(surface, raster, projector, options);
    BakedMap baked{Image(size.x, size.y, 3, options.depth), Image(size.x, size.y, 1, Depth::U8)};
    std::vector<std::uint8_t> covered(std::size_t(size.x) * size.y);
    tbb::concurrent_vector<BorderTexel> border;
    std::atomic<std::uint64_t> rays = 0;
    std::atomic<std::uint64_t> misses = 0;
    std::atomic<int> rowsDone = 0;
    const int bandRows = std::max(1, layersAtOnce / options.samples);
    parallelFor((size.y + bandRows - 1) / bandRows, 1, [&](int band) {
        const int top = band * bandRows;
        const int rows = std::min(bandRows, size.y - top);
        const std::vector<Texel> texels = painter.castBand(top, rows, maxDistance);
        glm::u64vec2 counts(0);
        for (int i = 0; i < std::ssize(texels); ++i) {
            const Texel& texel = texels[i];
            const int x = i % size.x;
            const int y = top + i / size.x;
            baked.map.setPixel(x, y, painter.color(texel.normal()));
            if (texel.misses > 0) baked.misses.setPixel(x, y, glm::vec4(float(texel.misses) / float(texel.rays)));
            covered[std::size_t(y) * size.x + x] = texel.rays > 0;
            if (texel.margin != glm::vec3(0)) border.push_back({{x, y}, painter.color(texel.matched + texel.margin)});
            counts += glm::u64vec2(texel.rays, texel.misses);
        }
        rays += counts[0];
        misses += counts[1];
        progress.report("Casting rays", static_cast<float>(rowsDone += rows) / static_cast<float>(size.y));
    });
    if (rays == 0) throw Error("The light model's UVs cover no texel. Enlarge them, or raise the resolution.");

    pad(baked.map, covered, border, options.paddingTexels);
    baked.maxDistance = maxDistance;
    baked.missedShare = static_cast<double>(misses) / static_cast<double>(rays);
    for (const Blot& blot : heaviestBlots(baked.misses, reportedPatches)) {
        baked.missedPatches.push_back(painter.locate(blot, baked.missedShare));
    }
    return baked;
}

}  // namespace tbn
