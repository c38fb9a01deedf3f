#include "renderer/geometry/uv_raster.hpp"

#include <algorithm>
#include <cmath>

#include "renderer/geometry/triangle.hpp"

namespace tbn {
namespace {

constexpr int bandRows = 4;

/// How far below zero a weight may be, so that a sample on an edge is never lost between two triangles.
constexpr double edgeTolerance = 1e-9;

}  // namespace

std::vector<UvTriangle> uvTriangles(const Mesh& mesh, int uvSet, const glm::mat3& textureFromUv) {
    std::vector<UvTriangle> triangles(mesh.triangleCount());
    for (std::size_t triangle = 0; triangle < triangles.size(); ++triangle) {
        triangles[triangle] = atCorners(mesh, mesh.uvs[uvSet], triangle);
        for (glm::vec2& uv : triangles[triangle]) uv = textureFromUv * glm::vec3(uv, 1);
    }
    return triangles;
}

UvRaster::UvRaster(std::span<const UvTriangle> triangles, glm::ivec2 size)
    : size_(size), bands_((size.y + bandRows - 1) / bandRows) {
    placed_.reserve(triangles.size());
    for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) place(triangle, triangles[triangle]);
    std::ranges::stable_sort(placed_, {}, &Placed::rank);

    const auto bandAt = [&](double y) { return static_cast<int>(std::clamp(y, 0.0, size.y - 1.0)) / bandRows; };
    for (std::uint32_t i = 0; i < placed_.size(); ++i) {
        const auto& [a, b, c] = placed_[i].cornersTexels;
        const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
        for (int band = bandAt(top); band <= bandAt(bottom); ++band) bands_[band].push_back(i);
    }
}

// A triangle is placed once for each repeat of the image that it reaches, up to the 3 x 3 about its middle. The cap
// bounds the work on UVs that tile a thousand times.
void UvRaster::place(std::uint32_t triangle, const UvTriangle& uvs) {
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
            Placed placed{triangle, (repeat == glm::dvec2(0) ? 0 : 2) + (area > 0 ? 0 : 1)};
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
        vacant -= fill(placed_[i], glm::dvec2(withinTexel) + glm::dvec2(0, y), points);
        if (vacant == 0) break;
    }
}

// Along a row each weight is linear in x, so each one bounds the span on one side. Returns how many it filled.
int UvRaster::fill(const Placed& placed, glm::dvec2 firstSample, std::span<SurfacePoint> points) {
    glm::dvec3 start;
    glm::dvec3 step;
    for (int corner = 0; corner < 3; ++corner) {
        const glm::dvec2 from = placed.cornersTexels[(corner + 1) % 3] - firstSample;
        const glm::dvec2 to = placed.cornersTexels[(corner + 2) % 3] - firstSample;
        start[corner] = from.x * to.y - from.y * to.x;
        step[corner] = from.y - to.y;
    }
    const double doubleArea = start.x + start.y + start.z;
    if (!std::isnormal(doubleArea)) return 0;
    start /= doubleArea;
    step /= doubleArea;

    double left = 0;
    double right = static_cast<double>(points.size()) - 1;
    for (int corner = 0; corner < 3; ++corner) {
        const double margin = start[corner] + edgeTolerance;
        if (step[corner] > 0) left = std::max(left, std::ceil(-margin / step[corner]));
        if (step[corner] < 0) right = std::min(right, std::floor(-margin / step[corner]));
        if (step[corner] == 0 && margin < 0) return 0;
    }
    if (left > right) return 0;

    int filled = 0;
    for (int x = static_cast<int>(left); x <= static_cast<int>(right); ++x) {
        if (points[x]) continue;
        points[x] = {placed.triangle, start + step * static_cast<double>(x)};
        ++filled;
    }
    return filled;
}

}  // namespace tbn
