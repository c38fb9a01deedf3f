#pragma once

#include <map>

#include "renderer/import/gltf_document.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// Adds a document's materials and their images to a model, each when it is first asked for.
class GltfMaterials {
public:
    GltfMaterials(const GltfDocument& document, Model& model)
        : document_(document), model_(model), search_(document.path) {}

    /// Its number in the model. -1 stands for glTF's default material.
    std::size_t add(int material);

private:
    Material convert(const tinygltf::Material& source);
    void convertSpecularGlossiness(const tinygltf::Value& source, Material& material);
    std::size_t imageNumber(int image);
    std::optional<TextureUse> use(int texture, int uvSet, const tinygltf::Value& transform, int channel);

    const GltfDocument& document_;
    Model& model_;
    FileSearch search_;
    std::map<int, std::size_t> materials_;
    std::map<int, std::size_t> images_;
    std::uint64_t embeddedBytes_ = 0;
};

/// The image that is drawn for a texture, or -1.
[[nodiscard]] int imageOf(const tinygltf::Texture& texture);

}  // namespace tbn
