#pragma once

#include "renderer/import/model.hpp"

namespace tbn {

/// Keeps the promises of model.hpp for whatever a reader returned. What cannot be drawn is left out with a warning;
/// if that is everything, this throws.
[[nodiscard]] Model validated(Model model);

}  // namespace tbn
