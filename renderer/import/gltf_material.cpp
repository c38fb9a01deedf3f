#include "renderer/import/gltf_material.hpp"

#include <cmath>

#include "renderer/import/older_materials.hpp"

namespace tbn {
namespace {

constexpr const char* transformName = "KHR_texture_transform";

float numberOr(const tinygltf::Value& value, float fallback) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

template <typename Vector>
Vector vectorOr(const tinygltf::Value& value, Vector fallback) {
    for (int i = 0; i < Vector::length() && std::size_t(i) < value.ArrayLen(); ++i) {
        fallback[i] = numberOr(value.Get(i), fallback[i]);
    }
    return fallback;
}

template <typename Vector>
Vector vectorOr(const std::vector<double>& numbers, Vector fallback) {
    for (int i = 0; i < Vector::length() && i < std::ssize(numbers); ++i) fallback[i] = static_cast<float>(numbers[i]);
    return fallback;
}

glm::mat3 textureFromUv(const tinygltf::Value& transform) {
    const glm::vec2 offset = vectorOr(member(transform, "offset"), glm::vec2(0));
    const glm::vec2 scale = vectorOr(member(transform, "scale"), glm::vec2(1));
    const float angle = numberOr(member(transform, "rotation"), 0);
    const glm::mat3 fromTop(glm::vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                            glm::vec3(std::sin(angle), std::cos(angle), 0) * scale.y, glm::vec3(offset, 1));
    const glm::mat3 flipV(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return flipV * fromTop * flipV;
}

Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

}  // namespace

int imageOf(const tinygltf::Texture& texture) {
    int image = texture.source;
    for (const char* name : {"EXT_texture_webp", "KHR_texture_basisu", "MSFT_texture_dds", "EXT_texture_avif"}) {
        if (image < 0) image = integerOr(member(extension(texture.extensions, name), "source"), -1);
    }
    return image;
}

std::size_t GltfMaterials::add(int material) {
    const auto [entry, isNew] = materials_.try_emplace(material, model_.materials.size());
    if (isNew) {
        model_.materials.push_back(material < 0
                                       ? Material{.metallic = 1, .roughness = 1}
                                       : convert(document_.at(document_.gltf.materials, material, "material")));
    }
    return entry->second;
}

std::size_t GltfMaterials::imageNumber(int image) {
    if (images_.contains(image)) return images_[image];
    // Views may overlap, so a small file could ask for any number of copies.
    if (const int view = document_.at(document_.gltf.images, image, "image").bufferView; view >= 0) {
        embeddedBytes_ += document_.at(document_.gltf.bufferViews, view, "buffer view").byteLength;
        if (embeddedBytes_ > 4 * document_.totalBufferSize() + (64 << 20)) {
            throw document_.damaged("its images are far larger than its buffers");
        }
    }
    return images_[image] = addImage(model_, document_.image(image, search_));
}

std::optional<TextureUse> GltfMaterials::use(int texture, int uvSet, const tinygltf::Value& transform, int channel) {
    if (texture < 0) return std::nullopt;
    const tinygltf::Texture& source = document_.at(document_.gltf.textures, texture, "texture");
    const int image = imageOf(source);
    if (image < 0) {
        model_.warnings.push_back(fmt::format("Texture {} names no image, and is left out.", texture));
        return std::nullopt;
    }

    TextureUse result{.image = imageNumber(image),
                      .uvSet = integerOr(member(transform, "texCoord"), uvSet),
                      .textureFromUv = textureFromUv(transform),
                      .channel = channel};
    if (source.sampler >= 0) {
        const tinygltf::Sampler& sampler = document_.at(document_.gltf.samplers, source.sampler, "sampler");
        result.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
        result.nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
    return result;
}

Material GltfMaterials::convert(const tinygltf::Material& source) {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const tinygltf::Value& strength = extension(source.extensions, "KHR_materials_emissive_strength");
    Material material{
        .name = source.name,
        .baseColor = vectorOr(pbr.baseColorFactor, glm::vec4(1)),
        .emission = vectorOr(source.emissiveFactor, glm::vec3(0)) * numberOr(member(strength, "emissiveStrength"), 1),
        .metallic = static_cast<float>(pbr.metallicFactor),
        .roughness = static_cast<float>(pbr.roughnessFactor),
        .normalScale = static_cast<float>(source.normalTexture.scale),
        .occlusionStrength = static_cast<float>(source.occlusionTexture.strength),
        .alphaCutoff = static_cast<float>(source.alphaCutoff),
        .doubleSided = source.doubleSided,
        .unlit = source.extensions.contains("KHR_materials_unlit"),
    };
    if (source.alphaMode == "MASK") material.alphaMode = AlphaMode::Mask;
    if (source.alphaMode == "BLEND") material.alphaMode = AlphaMode::Blend;

    const auto assign = [&](Slot slot, const auto& info, int channel = 0) {
        material.texture(slot) = use(info.index, info.texCoord, extension(info.extensions, transformName), channel);
    };
    assign(Slot::Normal, source.normalTexture);
    assign(Slot::Occlusion, source.occlusionTexture);
    assign(Slot::Emission, source.emissiveTexture);
    if (const auto& older = extension(source.extensions, "KHR_materials_pbrSpecularGlossiness"); older.IsObject()) {
        convertSpecularGlossiness(older, material);
    } else {
        assign(Slot::BaseColor, pbr.baseColorTexture);
        assign(Slot::Roughness, pbr.metallicRoughnessTexture, 1);
        assign(Slot::Metallic, pbr.metallicRoughnessTexture, 2);
    }
    return material;
}

void GltfMaterials::convertSpecularGlossiness(const tinygltf::Value& source, Material& material) {
    const auto texture = [&](const std::string& name) {
        const tinygltf::Value& info = member(source, name);
        return use(integerOr(member(info, "index"), -1), integerOr(member(info, "texCoord"), 0),
                   member(member(info, "extensions"), transformName), 0);
    };
    applySpecularGlossiness({.diffuse = vectorOr(member(source, "diffuseFactor"), glm::vec4(1)),
                             .specular = vectorOr(member(source, "specularFactor"), glm::vec3(1)),
                             .glossiness = numberOr(member(source, "glossinessFactor"), 1),
                             .diffuseMap = texture("diffuseTexture"),
                             .specularGlossinessMap = texture("specularGlossinessTexture")},
                            material, model_);
}

}  // namespace tbn
