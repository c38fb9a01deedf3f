#include "renderer/geometry/padding.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <vector>

#include "renderer/base/limits.hpp"
#include "renderer/base/parallel.hpp"

// The distance transform of Felzenszwalb and Huttenlocher (2012): first along the columns, then along the rows.
namespace tbn {
namespace {

using Row = std::int16_t;
constexpr Row noRow = std::numeric_limits<Row>::min();
static_assert(limits::textureSide < std::numeric_limits<Row>::max());

/// For each texel, the row of the nearest covered one in its column.
std::vector<Row> nearestInColumns(std::span<const std::uint8_t> covered, glm::ivec2 size) {
    std::vector<Row> nearest(covered.size(), noRow);
    const auto sweep = [&](int firstRow, int step) {
        std::vector<Row> latest(size.x, noRow);
        for (int y = firstRow; y >= 0 && y < size.y; y += step) {
            const std::uint8_t* flags = &covered[std::size_t(y) * size.x];
            Row* best = &nearest[std::size_t(y) * size.x];
            for (int x = 0; x < size.x; ++x) {
                latest[x] = flags[x] != 0 ? static_cast<Row>(y) : latest[x];
                best[x] = std::abs(latest[x] - y) < std::abs(best[x] - y) ? latest[x] : best[x];
            }
        }
    };
    sweep(0, 1);
    sweep(size.y - 1, -1);
    return nearest;
}

/// A covered texel, and the x from which it is the nearest to the texels of some row.
struct Source {
    glm::ivec2 texel;
    double fromX;
};

int squaredDistance(glm::ivec2 a, glm::ivec2 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

std::vector<Source> sourcesOfRow(std::span<const Row> nearestRows, int y) {
    std::vector<Source> sources;
    for (int x = 0; x < std::ssize(nearestRows); ++x) {
        if (nearestRows[x] == noRow) continue;
        Source next{{x, nearestRows[x]}, -std::numeric_limits<double>::infinity()};
        for (; !sources.empty(); sources.pop_back()) {
            const glm::ivec2 last = sources.back().texel;
            next.fromX = (squaredDistance(next.texel, {0, y}) - squaredDistance(last, {0, y})) / (2.0 * (x - last.x));
            if (next.fromX > sources.back().fromX) break;
        }
        sources.push_back(next);
    }
    return sources;
}

}  // namespace

void padIslands(std::span<const std::uint8_t> covered, glm::ivec2 size, int reachTexels,
                const std::function<void(glm::ivec2 to, glm::ivec2 from)>& copy) {
    if (reachTexels <= 0 || std::ranges::find(covered, 0) == covered.end()) return;
    const std::vector<Row> nearest = nearestInColumns(covered, size);
    const std::int64_t squaredReach = std::int64_t{reachTexels} * reachTexels;
    parallelFor(size.y, 8, [&](int y) {
        const std::size_t first = std::size_t(y) * size.x;
        const std::vector<Source> sources = sourcesOfRow(std::span(nearest).subspan(first, size.x), y);
        if (sources.empty()) return;
        auto source = sources.begin();
        for (int x = 0; x < size.x; ++x) {
            while (source + 1 != sources.end() && source[1].fromX < x) ++source;
            const bool inReach = squaredDistance(source->texel, {x, y}) <= squaredReach;
            if (covered[first + x] == 0 && inReach) copy({x, y}, source->texel);
        }
    });
}

}  // namespace tbn
