#pragma once

#include <string>
#include <vector>

#include "renderer/scene/scene.hpp"

namespace tbn {

/// The arguments after `tbnlab render` that draw this scene. Throws Error if only a scene file can say it.
[[nodiscard]] std::vector<std::string> renderArguments(const Scene& scene);

/// The arguments as one line for a POSIX shell.
[[nodiscard]] std::string shellLine(const std::vector<std::string>& arguments);

}  // namespace tbn
