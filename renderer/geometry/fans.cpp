#include "renderer/geometry/fans.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "renderer/geometry/triangle.hpp"

namespace tbn {

Fans::Fans(const Mesh& mesh, Weld weld, std::span<const std::uint8_t> skipped)
    : mesh_(mesh),
      weld_(std::move(weld)),
      firstCorner_(weld_.size(), Wedge::none),
      laterCorner_(std::make_unique_for_overwrite<std::uint32_t[]>(mesh.indices.size())) {
    for (std::size_t corner = mesh.indices.size(); corner-- > 0;) {
        const std::uint32_t vertex = mesh.indices[corner];
        if (skipped.empty() || skipped[vertex] == 0)
            laterCorner_[corner] = std::exchange(firstCorner_[weld_[vertex]], corner);
    }
}

Fan Fans::gather(std::size_t vertex, Workspace& workspace) const {
    const std::vector<std::uint32_t>& indices = mesh_.indices;
    std::vector<Wedge>& wedges = workspace.wedges;
    std::size_t count = 0;
    for (std::uint32_t corner = firstCorner_[vertex]; corner != Wedge::none; corner = laterCorner_[corner]) {
        if (count == wedges.size()) wedges.emplace_back();
        wedges[count++] = {corner, indices[corner], indices[nextCorner(corner)], indices[previousCorner(corner)],
                           isCollapsed(mesh_, corner / 3)};
    }
    const Fan fan(wedges.data(), count);
    findNeighbours(fan, workspace.table);
    return fan;
}

// Two wedges are neighbours where one's `previous` is the other's `next`. A small hash table keeps that linear at the
// pole of a sphere. Where more than two triangles share an edge they pair off in order, as in MikkTSpace.
void Fans::findNeighbours(Fan fan, std::vector<std::uint32_t>& table) const {
    const int bits = std::bit_width(fan.size()) + 1;
    const std::size_t bucketCount = std::size_t{1} << bits;
    if (table.size() < 2 * bucketCount) table.resize(2 * bucketCount);
    const std::span buckets = std::span(table).first(bucketCount);
    const std::span chain = std::span(table).subspan(bucketCount);
    std::ranges::fill(buckets, Wedge::none);
    const auto bucketOf = [&](std::uint32_t welded) { return &buckets[welded * 0x9E3779B97F4A7C15 >> (64 - bits)]; };

    for (std::size_t i = fan.size(); i-- > 0;) {
        if (!fan[i].collapsed) chain[i] = std::exchange(*bucketOf(weld_[fan[i].next]), i);
    }
    for (std::size_t i = 0; i < fan.size(); ++i) {
        if (fan[i].collapsed) continue;
        const std::uint32_t shared = weld_[fan[i].previous];
        std::uint32_t* link = bucketOf(shared);
        while (*link != Wedge::none && weld_[fan[*link].next] != shared) link = &chain[*link];
        if (*link == Wedge::none) continue;
        const std::uint32_t other = std::exchange(*link, chain[*link]);
        fan[i].neighbours[1] = other;
        fan[other].neighbours[0] = i;
    }
}

}  // namespace tbn
