#pragma once

#include <vector>

#include "renderer/import/model.hpp"

namespace tbn {

struct SlotGuess {
    Slot slot = Slot::BaseColor;
    int channel = 0;

    bool operator==(const SlotGuess&) const = default;
};

/// The slots that a loose texture's name suggests: several for a packed map, none if the name says nothing.
/// Height and bump maps go to Slot::Normal.
[[nodiscard]] std::vector<SlotGuess> slotsFromName(const Path& path);

/// Whether the name says what the image is, even if no slot takes that, as with gloss.
[[nodiscard]] bool namesRole(const Path& path);

/// Whether the name suggests heights. In a set that also has a normal map, that one should have the slot.
[[nodiscard]] bool namesHeightMap(const Path& path);

}  // namespace tbn
