#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

#include "renderer/base/parallel.hpp"

namespace tbn {

/// For each vertex, the lowest-numbered vertex that is equal to it.
using Weld = std::vector<std::uint32_t>;

template <std::size_t N>
[[nodiscard]] std::uint64_t hashOf(const std::array<float, N>& key) {
    std::uint64_t hash = 0;
    for (const float value : key) {
        const auto bits = std::bit_cast<std::uint32_t>(value + 0.0f);  // Adding zero turns -0 into 0.
        hash = (std::rotl(hash, 23) ^ bits) * 0x9E3779B97F4A7C15;
    }
    return hash;
}

/// Welds the vertices whose `keyOf(vertex)`, an array of floats, are equal. All cores fill one hash table.
template <typename KeyOf>
[[nodiscard]] Weld weldBy(std::size_t vertexCount, const KeyOf& keyOf) {
    constexpr std::uint32_t vacant = ~0U;
    constexpr std::size_t grain = 8192;
    std::vector<std::uint32_t> table(2 * vertexCount, vacant);

    // A pass of its own for the hashes leaves the next one short enough to overlap its cache misses.
    std::vector<std::uint32_t> slots(vertexCount);
    parallelFor(vertexCount, grain,
                [&](std::size_t vertex) { slots[vertex] = (hashOf(keyOf(vertex)) >> 32) * table.size() >> 32; });
    const std::vector<std::uint32_t> homes = slots;

    parallelFor(vertexCount, grain, [&](std::size_t vertex) {
        if (vertex + 16 < vertexCount) __builtin_prefetch(&table[homes[vertex + 16]]);
        for (std::uint32_t& slot = slots[vertex];; slot = slot + 1 < table.size() ? slot + 1 : 0) {
            const std::atomic_ref entry(table[slot]);
            std::uint32_t other = vacant;
            if (entry.compare_exchange_strong(other, vertex)) return;
            if (homes[other] != homes[vertex] || keyOf(other) != keyOf(vertex)) continue;
            while (vertex < other && !entry.compare_exchange_weak(other, vertex)) {
            }
            return;
        }
    });
    parallelFor(vertexCount, grain, [&](std::size_t vertex) { slots[vertex] = table[slots[vertex]]; });
    return slots;
}

[[nodiscard]] inline Weld weldPositions(std::span<const glm::vec3> positions) {
    return weldBy(positions.size(), [&](std::size_t vertex) {
        return std::array{positions[vertex].x, positions[vertex].y, positions[vertex].z};
    });
}

}  // namespace tbn
