#include "renderer/maps/height.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "renderer/maps/reading.hpp"

namespace tbn {
namespace {

/// Whether the step from the last texel to the first, along `axis`, is like the steps next to it.
bool tiles(const Image& image, int axis) {
    const int last = image.size()[axis] - 1;
    float across = 0;
    float beside = 0;
    for (int line = 0; line < image.size()[1 - axis]; ++line) {
        const auto at = [&](int i) { return (axis == 0 ? image.pixel(i, line) : image.pixel(line, i)).r; };
        across += std::abs(at(0) - at(last));
        beside += std::abs(at(std::min(1, last)) - at(0)) + std::abs(at(last) - at(std::max(0, last - 1)));
    }
    return across <= 1.5f * beside;
}

/// The two texels that a slope is measured between, and one over their distance.
struct Neighbours {
    int before;
    int after;
    float perTexel;
};

Neighbours neighboursOf(int i, int count, bool wraps) {
    if (wraps) return {(i + count - 1) % count, (i + 1) % count, 0.5f};
    const int before = std::max(0, i - 1);
    const int after = std::min(count - 1, i + 1);
    return {before, after, after - before == 2 ? 0.5f : 1.0f};
}

}  // namespace

Image normalsFromHeight(const Image& heights, float strength) {
    const float reliefTexels = strength * reliefPerSide * static_cast<float>(std::max(heights.width, heights.height));
    const bool wrapsDown = tiles(heights, 1);
    std::vector<Neighbours> columns;
    columns.reserve(heights.width);
    for (const bool wraps = tiles(heights, 0); std::ssize(columns) < heights.width;) {
        columns.push_back(neighboursOf(static_cast<int>(columns.size()), heights.width, wraps));
    }

    Image result(heights.width, heights.height, heights.channels % 2 == 0 ? 4 : 3, heights.depth);
    parallelFor(heights.height, 16, [&](std::size_t y) {
        std::vector<glm::vec4> above(heights.width);
        std::vector<glm::vec4> middle(heights.width);
        std::vector<glm::vec4> row(heights.width);
        const Neighbours rows = neighboursOf(static_cast<int>(y), heights.height, wrapsDown);
        heights.readRow(0, rows.before, above);
        heights.readRow(0, static_cast<int>(y), middle);
        heights.readRow(0, rows.after, row);
        for (int x = 0; x < heights.width; ++x) {
            const glm::vec2 slope((middle[columns[x].after].r - middle[columns[x].before].r) * columns[x].perTexel,
                                  (above[x].r - row[x].r) * rows.perTexel);
            row[x] = {glm::normalize(glm::vec3(-reliefTexels * slope, 1)), middle[x].a};
        }
        encodeNormals(row, {});
        result.writeRow(0, static_cast<int>(y), row);
    });
    return result;
}

}  // namespace tbn
