#pragma once

#include "renderer/scene/scene.hpp"
#include "renderer/scene/settings.hpp"
#include "renderer/scene/technique.hpp"

/// Reading and changing a scene's values by the rules that the window and the command line share.
namespace tbn {

/// The pane's own value, else the scene's, else the default. A value that the parameter does not accept was meant
/// for another technique, and is passed over.
[[nodiscard]] Value valueOf(const Scene& scene, const Pane& pane, const Parameter& parameter);

/// That value for each of the technique's parameters.
[[nodiscard]] Settings settingsOf(const Scene& scene, const Pane& pane, const Technique& technique);

/// Sets a value for every pane, linking any that had their own.
void setLinked(Scene& scene, const std::string& name, const Value& value);

/// Applies `NAME=VALUE`, `left.NAME=VALUE` or `right.NAME=VALUE`. Throws unless a pane has the parameter.
void applyAssignment(Scene& scene, std::string_view assignment);

/// The error's text for a name that none of the techniques has.
[[nodiscard]] std::string unknownParameter(std::span<const Technique* const> techniques, std::string_view name);

/// Swaps the two spaces in every pane that shows one. If none does, the first pane shows the first.
void swapSpaces(Scene& scene);

/// Makes sure that a parameter changes the picture: where no pane has it, the first pane takes a built-in technique
/// that does, and any choice that it depends on is made.
void bringIntoEffect(Scene& scene, const std::string& name);

/// The first built-in technique with this parameter, or null.
[[nodiscard]] std::shared_ptr<const Technique> builtinWith(std::string_view parameter);

/// Throws unless the resolution, the samples and the camera are within their limits.
void checkLimits(const Scene& scene);

}  // namespace tbn
