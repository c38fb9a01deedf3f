#pragma once

#include <map>
#include <span>
#include <string>

#include "renderer/import/file_search.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// Adds the materials of an OBJ's libraries to its model, each when it is first asked for.
/// Neither assimp nor tinyobjloader serves here: both lose a map whose options have fewer than three numbers.
class MtlMaterials {
public:
    /// `libraries` are the texts of the `mtllib` lines.
    MtlMaterials(Model& model, std::span<const std::string> libraries);

    /// Its number in the model. An unknown name earns a plain material and a warning.
    std::size_t add(const std::string& name);

private:
    struct Definition {
        Path library;
        bool isFromBlender = false;
        std::map<std::string, std::string> statements;  ///< By keyword, in lower case.
    };

    void read(const Path& library);
    Material convert(const Definition& definition);

    Model& model_;
    FileSearch search_;
    bool lacksLibrary_ = false;
    std::map<std::string, Definition> definitions_;
    std::map<std::string, std::size_t> numbers_;
};

}  // namespace tbn
