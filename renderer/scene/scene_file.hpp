#pragma once

#include "renderer/scene/catalog.hpp"
#include "renderer/scene/scene.hpp"

/// The JSON files: scenes, as docs/usage.md describes them, and the catalog.
namespace tbn {

/// Throws Error, naming the place in the file.
[[nodiscard]] Scene readScene(const Path& file);

/// Paths are stored relative to the file.
void writeScene(const Path& file, const Scene& scene);

[[nodiscard]] Catalog readCatalog(const Path& file);

}  // namespace tbn
