#pragma once

#include <optional>

#include "renderer/import/model.hpp"

/// Brings older shading models to metallic-roughness.
namespace tbn {

/// Outside glTF, vertex colours are sRGB.
[[nodiscard]] glm::vec4 linearColor(glm::vec4 srgb);

/// What an MTL, FBX, Collada or similar file says of a material.
struct OlderMaterial {
    Material material;           ///< Its name, maps and normal scale.
    bool isFromBlender = false;  ///< It writes roughness and metalness as shininess and reflection.
    std::optional<glm::vec3> diffuse;
    bool mapReplacesDiffuse = true;  ///< Or else it is multiplied by it.
    std::optional<glm::vec3> emission;
    float opacity = 1;
    std::optional<float> shininess;  ///< A Blinn-Phong exponent.
    std::optional<float> roughness;
    std::optional<float> metallic;

    /// Whether a file should go into a slot, which must still be free. A map of shininess, reflection or
    /// ambient light may hold roughness, metalness or occlusion: `onlyIfNamedSo` asks for evidence of that.
    [[nodiscard]] bool wants(Slot slot, const Path& file, bool onlyIfNamedSo) const;
    [[nodiscard]] Material converted(const Model& model) const;
};

struct SpecularGlossiness {
    glm::vec4 diffuse{1};
    glm::vec3 specular{1};
    float glossiness = 1;
    std::optional<TextureUse> diffuseMap;
    std::optional<TextureUse> specularGlossinessMap;
};

/// Sets the material's colour, metalness and roughness. Converted maps are added to the model.
void applySpecularGlossiness(const SpecularGlossiness& source, Material& material, Model& model);

}  // namespace tbn
