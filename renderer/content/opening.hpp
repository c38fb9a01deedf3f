#pragma once

#include "renderer/scene/scene.hpp"

namespace tbn {

enum class FileKind { Model, Scene, Environment, Technique, Texture, Unknown };

/// By its name, or by its being a folder.
[[nodiscard]] FileKind kindOf(const Path& file);

/// The scene after these files are named on the command line or dropped on the window. A second model or technique
/// goes to the right pane. Textures go to the slots that their names, or else their pixels, suggest.
[[nodiscard]] Scene withFiles(Scene scene, std::span<const Path> files);

/// A sentence for each of those files that found no place in the scene.
[[nodiscard]] std::vector<std::string> filesLeftOut(const Scene& scene, std::span<const Path> files);

/// Shows the model, framed, in every pane.
void putModel(Scene& scene, const Path& model);

/// Puts a texture in a slot of every pane's model.
void putTexture(Scene& scene, Slot slot, const LooseTexture& texture);

/// Gives the scene a right pane like its left one, unless it has one.
void ensureTwoPanes(Scene& scene);

}  // namespace tbn
