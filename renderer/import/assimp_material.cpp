#include "renderer/import/assimp_material.hpp"

#include <cmath>

#include <assimp/commonMetaData.h>

#include "renderer/base/text.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/older_materials.hpp"

namespace tbn {
namespace {

struct MapKind {
    aiTextureType type;
    Slot slot;
    bool onlyIfNamedSo = false;
};

/// The first that a material has fills its slot.
constexpr MapKind mapKinds[] = {
    {aiTextureType_BASE_COLOR, Slot::BaseColor},
    {aiTextureType_DIFFUSE, Slot::BaseColor},
    {aiTextureType_NORMALS, Slot::Normal},
    {aiTextureType_NORMAL_CAMERA, Slot::Normal},
    {aiTextureType_HEIGHT, Slot::Normal},
    {aiTextureType_DIFFUSE_ROUGHNESS, Slot::Roughness},
    {aiTextureType_SHININESS, Slot::Roughness, true},
    {aiTextureType_METALNESS, Slot::Metallic},
    {aiTextureType_REFLECTION, Slot::Metallic, true},
    {aiTextureType_AMBIENT_OCCLUSION, Slot::Occlusion},
    {aiTextureType_LIGHTMAP, Slot::Occlusion, true},
    {aiTextureType_EMISSION_COLOR, Slot::Emission},
    {aiTextureType_EMISSIVE, Slot::Emission},
    {aiTextureType_OPACITY, Slot::Opacity},
};

std::optional<float> number(const aiMaterial& material, const char* key, unsigned type, unsigned index) {
    float value = 0;
    const bool has = material.Get(key, type, index, value) == AI_SUCCESS && std::isfinite(value);
    return has ? std::optional(value) : std::nullopt;
}

std::optional<glm::vec3> color(const aiMaterial& material, const char* key, unsigned type, unsigned index) {
    aiColor3D value;
    if (material.Get(key, type, index, value) != AI_SUCCESS) return std::nullopt;
    return glm::vec3(value.r, value.g, value.b);
}

Wrap wrapOf(const aiMaterial& material, const char* key, unsigned type, unsigned index) {
    int mode = aiTextureMapMode_Wrap;
    material.Get(key, type, index, mode);
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal) return Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Repeat;
}

/// assimp scales, then turns about the image's centre, then moves.
glm::mat3 textureFromUv(const aiMaterial& material, aiTextureType type, bool isFromBlender) {
    aiUVTransform transform;
    material.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
    // Blender writes the size of one repeat, where others write their number.
    if (isFromBlender) transform.mScaling = {1 / transform.mScaling.x, 1 / transform.mScaling.y};
    const glm::vec2 u(std::cos(transform.mRotation), std::sin(transform.mRotation));
    const glm::vec2 v(-u.y, u.x);
    const glm::vec2 offset = glm::vec2(transform.mTranslation.x, transform.mTranslation.y) + 0.5f * (1.0f - u - v);
    return {glm::vec3(u * transform.mScaling.x, 0), glm::vec3(v * transform.mScaling.y, 0), glm::vec3(offset, 1)};
}

bool isBlenderFbx(const aiScene& scene) {
    aiString generator;
    return scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) &&
           std::string_view(generator.C_Str()).starts_with("Blender (stable FBX IO)");
}

Bytes encoded(const aiTexture& texture) {
    if (texture.mHeight == 0) {
        const auto* bytes = reinterpret_cast<const std::byte*>(texture.pcData);
        return {bytes, bytes + texture.mWidth};
    }
    Image image(static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight), 4, Depth::U8);
    const aiTexel* texel = texture.pcData;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x, ++texel) {
            image.setPixel(x, y, glm::vec4(texel->r, texel->g, texel->b, texel->a) / 255.0f);
        }
    }
    return encodePng(image);
}

}  // namespace

std::size_t AssimpMaterials::add(unsigned material) {
    const auto [entry, isNew] = materials_.try_emplace(material, model_.materials.size());
    if (isNew) {
        model_.materials.push_back(material < scene_.mNumMaterials ? convert(*scene_.mMaterials[material])
                                                                   : OlderMaterial().converted(model_));
    }
    return entry->second;
}

std::size_t AssimpMaterials::image(const std::string& reference) {
    const aiTexture* texture = scene_.GetEmbeddedTexture(reference.c_str());
    if (texture == nullptr || texture->mWidth == 0) return addImage(model_, search_.image(reference));
    if (!embedded_.contains(texture)) {
        const Path name = replaceAll(texture->mFilename.length > 0 ? texture->mFilename.C_Str() : reference, "\\", "/");
        embedded_[texture] = addImage(model_, {.name = replaceAll(name.filename().string(), "*", "image "),
                                               .embedded = std::make_shared<const Bytes>(encoded(*texture))});
    }
    return embedded_[texture];
}

Material AssimpMaterials::convert(const aiMaterial& source) {
    OlderMaterial older;
    older.material.name = source.GetName().C_Str();
    older.diffuse = color(source, AI_MATKEY_COLOR_DIFFUSE);
    older.emission = color(source, AI_MATKEY_COLOR_EMISSIVE);
    older.opacity = number(source, AI_MATKEY_OPACITY).value_or(1);
    older.shininess = number(source, AI_MATKEY_SHININESS);
    older.roughness = number(source, AI_MATKEY_ROUGHNESS_FACTOR);
    older.metallic = number(source, AI_MATKEY_METALLIC_FACTOR);
    if (const auto base = color(source, AI_MATKEY_BASE_COLOR)) older.diffuse = base;
    // Some importers write 0 where the file says nothing.
    if (const float scale = number(source, AI_MATKEY_BUMPSCALING).value_or(0); scale != 0) {
        older.material.normalScale = scale;
    }
    older.isFromBlender = isBlenderFbx(scene_);
    if (older.isFromBlender) older.metallic = number(source, AI_MATKEY_REFLECTIVITY);
    for (const MapKind& kind : mapKinds) {
        aiString reference;
        if (source.GetTexture(kind.type, 0, &reference) != AI_SUCCESS || reference.length == 0) continue;
        if (!older.wants(kind.slot, reference.C_Str(), kind.onlyIfNamedSo)) continue;
        TextureUse use{.image = image(reference.C_Str()),
                       .textureFromUv = textureFromUv(source, kind.type, older.isFromBlender),
                       .wrap = {wrapOf(source, AI_MATKEY_MAPPINGMODE_U(kind.type, 0)),
                                wrapOf(source, AI_MATKEY_MAPPINGMODE_V(kind.type, 0))}};
        source.Get(AI_MATKEY_UVWSRC(kind.type, 0), use.uvSet);
        older.material.texture(kind.slot) = use;
    }
    return older.converted(model_);
}

}  // namespace tbn
