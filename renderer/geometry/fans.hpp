#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "renderer/geometry/mesh.hpp"
#include "renderer/geometry/weld.hpp"

/// Normals and tangents are both averages over runs of the triangles around a vertex. This finds those runs.
namespace tbn {

/// One triangle's corner in a fan.
struct Wedge {
    static constexpr std::uint32_t none = ~0U;

    std::uint32_t corner = 0;
    std::uint32_t vertex = 0;    ///< The mesh's vertex at the corner.
    std::uint32_t next = 0;      ///< The triangle's vertex after it.
    std::uint32_t previous = 0;  ///< And the one before.
    bool collapsed = false;
    /// The wedges across the edges to `next` and to `previous`.
    std::array<std::uint32_t, 2> neighbours{none, none};
    /// The wedge that started the run which this one is in.
    std::uint32_t run = none;

    [[nodiscard]] std::size_t triangle() const { return corner / 3; }
};

/// The corners that meet at one welded vertex, in the order of Mesh::indices.
using Fan = std::span<Wedge>;

/// Starts a run at `seed` and extends it both ways over free wedges while `joins(from, to)` holds.
/// Calls `visit` for each wedge of the run.
template <typename Joins, typename Visit>
void growRun(Fan fan, std::uint32_t seed, const Joins& joins, const Visit& visit) {
    fan[seed].run = seed;
    visit(fan[seed]);
    for (const int side : {0, 1}) {
        for (const Wedge* from = &fan[seed]; from->neighbours[side] != Wedge::none;) {
            Wedge& to = fan[from->neighbours[side]];
            if (to.run != Wedge::none || !joins(*from, to)) break;
            to.run = seed;
            visit(to);
            from = &to;
        }
    }
}

/// Every fan of a mesh, which must outlive this. Triangles with two corners in one place have no neighbours.
class Fans {
public:
    /// `skipped` may flag the vertices that need no fan.
    Fans(const Mesh& mesh, Weld weld, std::span<const std::uint8_t> skipped = {});

    /// Calls `body(fan, scratch)` for each, on all cores. The scratch has a T for each wedge.
    template <typename T, typename Body>
    void forEach(const Body& body) const {
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, weld_.size(), 2048), [&](const auto& vertices) {
            Workspace workspace;
            std::vector<T> scratch;
            for (std::size_t vertex = vertices.begin(); vertex != vertices.end(); ++vertex) {
                if (firstCorner_[vertex] == Wedge::none) continue;
                const Fan fan = gather(vertex, workspace);
                if (scratch.size() < fan.size()) scratch.resize(fan.size());
                body(fan, std::span(scratch));
            }
        });
    }

private:
    struct Workspace {
        std::vector<Wedge> wedges;
        std::vector<std::uint32_t> table;
    };

    Fan gather(std::size_t vertex, Workspace& workspace) const;
    void findNeighbours(Fan fan, std::vector<std::uint32_t>& table) const;

    const Mesh& mesh_;
    Weld weld_;
    // A linked list of corners for each welded vertex.
    std::vector<std::uint32_t> firstCorner_;
    std::unique_ptr<std::uint32_t[]> laterCorner_;  // Left unset, so that skipped vertices touch no memory.
};

}  // namespace tbn
