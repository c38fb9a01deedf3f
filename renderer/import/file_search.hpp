#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/import/model.hpp"

namespace tbn {

/// Finds the files that a model names, although they were named on another machine: in another letter case, with
/// backslashes, quotes or percent-encoding, or by a path that no longer exists.
class FileSearch {
public:
    explicit FileSearch(const Path& model) : modelFolder_(model.parent_path()) {}

    /// By its path from the folder alone. Empty if missing.
    [[nodiscard]] Path findByPath(const Path& folder, std::string_view reference);

    /// A buffer or material library: by its path from the model's folder, else by its name there. Empty if missing.
    [[nodiscard]] Path companion(std::string_view reference);

    /// By its path from `namedIn` (the folder of the file that names it) or from the model's folder; else by its name
    /// there and in the usual texture folders; else by its name with another image format's extension.
    [[nodiscard]] ImageSource image(std::string_view reference, const Path& namedIn);
    [[nodiscard]] ImageSource image(std::string_view reference) { return image(reference, modelFolder_); }

private:
    /// A folder's entries by their names in lower case.
    using Listing = std::map<std::string, Path>;

    const Listing& listing(const Path& folder);
    Path resolve(Path folder, const Path& relative);
    std::vector<Path> textureFolders(const Path& namedIn, const Path& reference);

    Path modelFolder_;
    std::map<Path, Listing> listings_;
};

/// The number of this image in the model, which gains it unless it has it already.
std::size_t addImage(Model& model, ImageSource image);

}  // namespace tbn
