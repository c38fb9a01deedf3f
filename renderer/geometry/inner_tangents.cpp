#include "renderer/geometry/inner_tangents.hpp"

#include <tbb/task_arena.h>

#include "renderer/base/parallel.hpp"

namespace tbn {
namespace {

/// Tells whether a vertex's triangles close round it and agree. In a closed ring each neighbour comes once after the
/// vertex and once before it, so adding a hash of the one and subtracting a hash of the other leaves zero.
class Ring {
public:
    void add(std::uint32_t next, std::uint32_t previous, int handedness) {
        balance_ += scrambled(next) - scrambled(previous);
        handednessSeen_ |= 1U << (handedness + 1);
    }

    /// 0 unless the ring is closed and has only one.
    [[nodiscard]] float handedness() const {
        if (balance_ != 0) return 0;
        return handednessSeen_ == 0b100 ? 1 : handednessSeen_ == 0b001 ? -1 : 0;
    }

private:
    static std::uint32_t scrambled(std::uint32_t vertex) {
        const std::uint32_t product = vertex * 0x9E3779B1;
        return product ^ product >> 15;
    }

    std::uint32_t balance_ = 0;
    std::uint32_t handednessSeen_ = 0;
};

/// Wedges that wait to be summed. It keeps each coordinate in a row of its own, so that the compiler can work on
/// several wedges at once.
class WedgeBatch {
public:
    [[nodiscard]] bool full() const { return count_ == capacity; }

    void add(std::uint32_t vertex, const WedgeShape& shape) {
        normals_.set(count_, shape.normal);
        toNext_.set(count_, shape.toNext);
        toPrevious_.set(count_, shape.toPrevious);
        risesToNext_[count_] = shape.riseToNext;
        risesToPrevious_[count_] = shape.riseToPrevious;
        vertices_[count_++] = vertex;
    }

    void emptyInto(std::span<glm::vec4> sums) {
        for (std::size_t i = 0; i < capacity; ++i) {
            const WedgeShape shape{normals_[i], toNext_[i], toPrevious_[i], risesToNext_[i], risesToPrevious_[i]};
            tangents_.set(i, shape.weightedTangent());
        }
        for (std::size_t i = 0; i < count_; ++i) sums[vertices_[i]] += glm::vec4(tangents_[i], 0);
        count_ = 0;
    }

private:
    static constexpr std::size_t capacity = 96;
    using Row = std::array<float, capacity>;

    struct Vectors {
        Row x{}, y{}, z{};

        glm::vec3 operator[](std::size_t i) const { return {x[i], y[i], z[i]}; }
        void set(std::size_t i, glm::vec3 value) { std::tie(x[i], y[i], z[i]) = std::tuple(value.x, value.y, value.z); }
    };

    std::size_t count_ = 0;
    std::array<std::uint32_t, capacity> vertices_{};
    Vectors normals_, toNext_, toPrevious_, tangents_;
    Row risesToNext_{}, risesToPrevious_{};
};

/// Fills in the tangents of the vertices from `first` on.
void sumShare(const Mesh& mesh, const std::vector<glm::vec2>& uvs, std::span<const Winding> windings,
              std::uint32_t first, std::span<glm::vec4> tangents) {
    std::vector<Ring> rings(tangents.size());
    WedgeBatch batch;
    for (std::size_t triangle = 0; triangle < windings.size(); ++triangle) {
        const auto visit = [&](std::uint32_t vertex, std::uint32_t next, std::uint32_t previous) {
            const std::uint32_t own = vertex - first;
            if (own >= tangents.size()) return;
            rings[own].add(next, previous, windings[triangle].handedness);
            batch.add(own, WedgeShape::of(mesh, uvs, windings[triangle], vertex, next, previous));
            if (batch.full()) batch.emptyInto(tangents);
        };
        const std::uint32_t* corners = &mesh.indices[3 * triangle];
        for (const int i : {0, 1, 2}) visit(corners[i], corners[(i + 1) % 3], corners[(i + 2) % 3]);
    }
    batch.emptyInto(tangents);
    for (std::size_t own = 0; own < tangents.size(); ++own) {
        const float handedness = rings[own].handedness();
        tangents[own] = handedness != 0 ? tangentOfSum(tangents[own], handedness) : glm::vec4(0);
    }
}

}  // namespace

// Each core owns a share of the vertices and reads every triangle, so the sums need no locks and keep one order.
std::vector<glm::vec4> innerTangents(const Mesh& mesh, const std::vector<glm::vec2>& uvs,
                                     std::span<const Winding> windings) {
    std::vector<glm::vec4> tangents(mesh.positions.size());
    const std::size_t shares =
        std::min<std::size_t>(tbb::this_task_arena::max_concurrency(), 1 + tangents.size() / 8192);
    parallelFor(shares, 1, [&](std::size_t share) {
        const std::size_t first = tangents.size() * share / shares;
        const std::size_t end = tangents.size() * (share + 1) / shares;
        sumShare(mesh, uvs, windings, first, std::span(tangents).subspan(first, end - first));
    });
    return tangents;
}

}  // namespace tbn
