#include "renderer/geometry/uv_raster.hpp"

#include <algorithm>
#include <cmath>

#include "renderer/geometry/triangle.hpp"

namespace tbn {
namespace {

constexpr int bandRows = 4;

/// How far below zero a weight may be, so that a sample on an edge is never lost between two triangles.
constexpr double edgeTolerance = 1e-9;

/// How far below zero a weight may be in the margin. A sliver's normals say nothing about places many widths away.
constexpr double farthestWeight = 0.5;

/// A triangle's barycentric weights along a row of samples.
struct RowWeights {
    glm::dvec3 first;
    glm::dvec3 perColumn;
    glm::dvec3 perRow;

    RowWeights(const std::array<glm::dvec2, 3>& corners, glm::dvec2 firstSample) {
        for (int corner = 0; corner < 3; ++corner) {
            const glm::dvec2 from = corners[(corner + 1) % 3] - firstSample;
            const glm::dvec2 to = corners[(corner + 2) % 3] - firstSample;
            first[corner] = from.x * to.y - from.y * to.x;
            perColumn[corner] = from.y - to.y;
            perRow[corner] = to.x - from.x;
        }
        const double scale = 1 / (first.x + first.y + first.z);
        for (glm::dvec3* values : {&first, &perColumn, &perRow}) *values *= scale;
    }

    [[nodiscard]] glm::dvec3 at(int x) const { return first + perColumn * static_cast<double>(x); }

    /// The columns, from the first to past the last, where no weight is more than its slack below zero.
    [[nodiscard]] std::pair<int, int> span(glm::dvec3 slack, int width) const {
        double left = 0;
        double right = width - 1;
        for (int corner = 0; corner < 3; ++corner) {
            const double room = first[corner] + slack[corner];
            if (!std::isfinite(room) || (perColumn[corner] == 0 && room < 0)) return {};
            if (perColumn[corner] > 0) left = std::max(left, -room / perColumn[corner]);
            if (perColumn[corner] < 0) right = std::min(right, -room / perColumn[corner]);
        }
        if (left > right) return {};
        return {static_cast<int>(std::ceil(left)), static_cast<int>(right) + 1};
    }
};

}  // namespace

std::vector<UvTriangle> uvTriangles(const Mesh& mesh, int uvSet, const glm::mat3& textureFromUv) {
    std::vector<UvTriangle> triangles(mesh.triangleCount());
    for (std::size_t triangle = 0; triangle < triangles.size(); ++triangle) {
        triangles[triangle] = atCorners(mesh, mesh.uvs[uvSet], triangle);
        for (glm::vec2& uv : triangles[triangle]) uv = textureFromUv * glm::vec3(uv, 1);
    }
    return triangles;
}

UvRaster::UvRaster(std::span<const UvTriangle> triangles, glm::ivec2 size, const std::vector<bool>& givesWay)
    : size_(size), bands_((size.y + bandRows - 1) / bandRows) {
    placed_.reserve(triangles.size());
    for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
        place(triangle, triangles[triangle], !givesWay.empty() && givesWay[triangle]);
    }
    std::ranges::stable_sort(placed_, {}, &Placed::rank);

    const auto bandAt = [&](double y) { return static_cast<int>(std::clamp(y, 0.0, size.y - 1.0)) / bandRows; };
    for (std::uint32_t i = 0; i < placed_.size(); ++i) {
        const auto& [a, b, c] = placed_[i].cornersTexels;
        const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
        for (int band = bandAt(top - marginTexels); band <= bandAt(bottom + marginTexels); ++band)
            bands_[band].push_back(i);
    }
}

// A triangle is placed once for each repeat of the image that it reaches, up to the 3 x 3 about its middle. The cap
// bounds the work on UVs that tile a thousand times.
void UvRaster::place(std::uint32_t triangle, const UvTriangle& uvs, bool givesWay) {
    const float area = signedDoubleArea(uvs);
    if (!std::isnormal(area)) return;
    const glm::dvec2 middle = glm::floor(glm::dvec2(uvs[0] + uvs[1] + uvs[2]) / 3.0);
    const glm::dvec2 low = glm::min(uvs[0], glm::min(uvs[1], uvs[2]));
    const glm::dvec2 high = glm::max(uvs[0], glm::max(uvs[1], uvs[2]));
    const glm::ivec2 first = glm::max(glm::floor(low) - middle, -1.0);
    const glm::ivec2 last = glm::min(glm::ceil(high) - 1.0 - middle, 1.0);
    for (int v = first.y; v <= last.y; ++v) {
        for (int u = first.x; u <= last.x; ++u) {
            const glm::dvec2 repeat = middle + glm::dvec2(u, v);
            Placed placed{triangle, (givesWay ? 4 : 0) + (repeat == glm::dvec2(0) ? 0 : 2) + (area > 0 ? 0 : 1)};
            std::ranges::transform(uvs, placed.cornersTexels.begin(), [&](glm::dvec2 uv) {
                return glm::dvec2(uv.x - repeat.x, 1 - (uv.y - repeat.y)) * glm::dvec2(size_);
            });
            placed_.push_back(placed);
        }
    }
}

void UvRaster::sampleRow(int y, glm::vec2 withinTexel, std::span<SurfacePoint> points) const {
    std::ranges::fill(points, SurfacePoint{});
    int vacant = size_.x;
    for (const std::uint32_t i : bands_[y / bandRows]) {
        const RowWeights weights(placed_[i].cornersTexels, glm::dvec2(withinTexel) + glm::dvec2(0, y));
        const auto [left, right] = weights.span(glm::dvec3(edgeTolerance), size_.x);
        for (int x = left; x < right; ++x) {
            if (points[x]) continue;
            points[x] = {placed_[i].triangle, weights.at(x)};
            --vacant;
        }
        if (vacant == 0) break;
    }
}

void UvRaster::extendRow(int y, glm::vec2 withinTexel, std::span<SurfacePoint> points) const {
    if (std::ranges::all_of(points, &SurfacePoint::operator bool)) return;
    std::vector<float> gapsTexels(points.size());
    std::ranges::transform(points, gapsTexels.begin(), [](const auto& point) { return point ? 0 : marginTexels; });
    for (const std::uint32_t i : bands_[y / bandRows]) {
        const RowWeights weights(placed_[i].cornersTexels, glm::dvec2(withinTexel) + glm::dvec2(0, y));
        const glm::dvec3 perTexel = glm::abs(weights.perColumn) + glm::abs(weights.perRow);
        const auto [left, right] = weights.span(glm::min(perTexel * marginTexels, farthestWeight), size_.x);
        for (int x = left; x < right; ++x) {
            if (gapsTexels[x] == 0) continue;
            const glm::vec3 pastEdges = -weights.at(x) / perTexel;
            const float gap = std::max({pastEdges.x, pastEdges.y, pastEdges.z});
            if (gap >= gapsTexels[x]) continue;
            gapsTexels[x] = gap;
            points[x] = {placed_[i].triangle, weights.at(x)};
        }
    }
}

}  // namespace tbn
