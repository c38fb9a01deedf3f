#pragma once

#include <optional>
#include <span>

#include "renderer/base/progress.hpp"
#include "renderer/image/image.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

[[nodiscard]] bool hasModelExtension(const Path& path);

/// Reads a model with at least one triangle, and finds its images without decoding them.
/// Whatever the file holds, this returns, throws Error, or throws Cancelled soon after being asked to.
[[nodiscard]] Model importModel(const Path& path, Progress& progress);

/// Throws Error, naming the image, if it is missing (with the places tried) or cannot be decoded.
[[nodiscard]] Image loadImage(const ImageSource& source);

/// importModel runs assimp in a second copy of the program. Call this first in main: in that copy it does the work
/// and returns the exit status.
[[nodiscard]] std::optional<int> runImportWorker(std::span<char*> arguments);

}  // namespace tbn
