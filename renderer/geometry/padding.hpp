#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include <glm/vec2.hpp>

namespace tbn {

/// Grows UV islands, so that filtering finds no foreign colour at their borders. `covered` has a flag for each texel,
/// row by row. Calls `copy(to, from)`, on all cores, for each texel that is not covered and the nearest one that is,
/// if that lies within `reachTexels`. The time does not depend on the reach.
void padIslands(std::span<const std::uint8_t> covered, glm::ivec2 size, int reachTexels,
                const std::function<void(glm::ivec2 to, glm::ivec2 from)>& copy);

}  // namespace tbn
