#pragma once

#include <map>

#include <assimp/scene.h>

#include "renderer/import/file_search.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// Adds a scene's materials and their images to a model, each when it is first asked for.
class AssimpMaterials {
public:
    AssimpMaterials(const aiScene& scene, Model& model) : scene_(scene), model_(model), search_(model.path) {}

    /// Its number in the model.
    std::size_t add(unsigned material);

private:
    Material convert(const aiMaterial& source);
    std::size_t image(const std::string& reference);

    const aiScene& scene_;
    Model& model_;
    FileSearch search_;
    std::map<unsigned, std::size_t> materials_;
    std::map<const aiTexture*, std::size_t> embedded_;
};

}  // namespace tbn
