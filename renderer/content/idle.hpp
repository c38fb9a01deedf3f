#pragma once

#include "renderer/content/stage.hpp"

namespace tbn {

/// Why changing the parameter in this pane would not change the picture, as a sentence. Empty if it would.
[[nodiscard]] std::string whyIdle(const Scene& scene, const Stage& stage, std::size_t pane, const Parameter& parameter);

}  // namespace tbn
