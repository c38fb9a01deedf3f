#pragma once

#include "renderer/draw/card.hpp"
#include "renderer/draw/difference.hpp"
#include "renderer/draw/pane_job.hpp"

namespace tbn {

/// A card, and the point of the picture that one of its corners is pinned to.
struct Label {
    Card card;
    glm::ivec2 pin{0};
    /// That corner: (0, 0) is the bottom left and (1, 1) the top right.
    glm::ivec2 corner{0, 1};
};

/// Names each pane by its technique and by whatever sets it apart from its neighbour, and gives a difference its
/// legend.
[[nodiscard]] std::vector<Label> labelsFor(const Scene& scene, const Stage& stage,
                                           const std::optional<Difference>& difference, bool evenIfSingle);

}  // namespace tbn
