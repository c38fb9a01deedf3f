#pragma once

#include <optional>
#include <string>
#include <vector>

#include "renderer/import/gltf_document.hpp"

namespace tbn {

/// Throws, naming them, if any of these extensions is not supported.
void requireSupport(const Path& path, std::vector<std::string> required);

/// A sentence about the material extensions that the file uses and that are not drawn.
[[nodiscard]] std::optional<std::string> ignoredExtensions(const GltfDocument& document);

/// Gives each Draco-compressed primitive plain accessors into new buffers. Does nothing in a build without Draco.
void decompressDraco(GltfDocument& document);

}  // namespace tbn
