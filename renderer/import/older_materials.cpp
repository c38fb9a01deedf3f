#include "renderer/import/older_materials.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/base/error.hpp"
#include "renderer/base/parallel.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/image/color.hpp"
#include "renderer/import/file_search.hpp"
#include "renderer/import/import.hpp"
#include "renderer/import/texture_set.hpp"

namespace tbn {
namespace {

std::optional<int> channelFromName(const Path& file, Slot slot) {
    for (const SlotGuess guess : slotsFromName(file)) {
        if (guess.slot == slot) return guess.channel;
    }
    return std::nullopt;
}

struct MetalColor {
    glm::vec3 base;
    float metallic;
};

/// Solves diffuse * (1 - specular) = base * 0.96 * (1 - m) and specular = mix(0.04, base, m), by brightness.
MetalColor metalColorOf(glm::vec3 diffuse, glm::vec3 specular) {
    constexpr float dielectric = 0.04f;
    const auto brightness = [](glm::vec3 c) { return std::sqrt(glm::dot(c * c, glm::vec3(0.299f, 0.587f, 0.114f))); };
    const glm::vec3 scattered = diffuse * (1 - std::max({specular.r, specular.g, specular.b})) / (1 - dielectric);
    const float b = brightness(scattered) + brightness(specular) - 2 * dielectric;
    const float c = dielectric - brightness(specular);
    const float m = c >= 0 ? 0 : std::min((std::sqrt(b * b - 4 * dielectric * c) - b) / (2 * dielectric), 1.0f);
    const glm::vec3 fromDiffuse = scattered / std::max(1 - m, 1e-4f);
    const glm::vec3 fromSpecular = (specular - dielectric * (1 - m)) / std::max(m, 1e-4f);
    return {glm::clamp(glm::mix(fromDiffuse, fromSpecular, m * m), 0.0f, 1.0f), m};
}

/// The linear value of the texel that covers `texel` in an image of another size. White without an image.
glm::vec4 linearTexel(const Image& image, glm::ivec2 texel, glm::ivec2 size) {
    if (image.bytes.empty()) return glm::vec4(1);
    const glm::ivec2 own = texel * image.size() / size;
    return linearColor(image.pixel(own.x, own.y));
}

void convertMaps(const SpecularGlossiness& source, Material& material, Model& model) {
    const auto load = [&](const std::optional<TextureUse>& map) {
        return map ? loadImage(model.images[map->image]) : Image();
    };
    const Image diffuseMap = load(source.diffuseMap);
    const Image specularMap = load(source.specularGlossinessMap);
    const glm::ivec2 size = glm::max(diffuseMap.size(), specularMap.size());
    Image colors(size.x, size.y, 4, Depth::U8);
    Image surface(size.x, size.y, 3, Depth::U8);
    parallelFor(size.y, 16, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec4 diffuse = source.diffuse * linearTexel(diffuseMap, {x, y}, size);
            const glm::vec4 specular =
                glm::vec4(source.specular, source.glossiness) * linearTexel(specularMap, {x, y}, size);
            const auto [base, metallic] = metalColorOf(diffuse, specular);
            colors.setPixel(x, y, {srgbFromLinear(base.r), srgbFromLinear(base.g), srgbFromLinear(base.b), diffuse.a});
            surface.setPixel(x, y, {1, 1 - specular.a, metallic, 1});
        }
    });

    const auto embed = [&](TextureUse use, const Image& image) {
        use.image = addImage(model, {.name = model.images[use.image].name + " (converted)",
                                     .embedded = std::make_shared<const Bytes>(encodePng(image))});
        return use;
    };
    material.baseColor = glm::vec4(1);
    material.metallic = material.roughness = 1;
    material.texture(Slot::BaseColor) = embed(source.diffuseMap.value_or(*source.specularGlossinessMap), colors);
    material.texture(Slot::Roughness) = material.texture(Slot::Metallic) =
        embed(*source.specularGlossinessMap, surface);
    material.texture(Slot::Roughness)->channel = 1;
    material.texture(Slot::Metallic)->channel = 2;
}

}  // namespace

glm::vec4 linearColor(glm::vec4 srgb) {
    return {linearFromSrgb(srgb.r), linearFromSrgb(srgb.g), linearFromSrgb(srgb.b), srgb.a};
}

bool OlderMaterial::wants(Slot slot, const Path& file, bool onlyIfNamedSo) const {
    return !material.texture(slot) && (!onlyIfNamedSo || isFromBlender || channelFromName(file, slot));
}

Material OlderMaterial::converted(const Model& model) const {
    Material result = material;
    result.doubleSided = true;  // These formats promise neither closed surfaces nor a winding.

    // Black beside a map is how exporters say that the map stands alone.
    const auto factor = [&](Slot slot, std::optional<glm::vec3> color, bool replaced, float fallback) {
        if (!result.texture(slot)) return color.value_or(glm::vec3(fallback));
        return replaced || !color || *color == glm::vec3(0) ? glm::vec3(1) : *color;
    };
    // They also disagree on whether opaque is 1 or 0, and nobody exports an invisible material.
    result.baseColor = {factor(Slot::BaseColor, diffuse, mapReplacesDiffuse, 1),
                        opacity > 0 ? std::min(opacity, 1.f) : 1};
    result.emission = factor(Slot::Emission, emission, false, 0);

    // The roughness whose highlight is as wide as the exponent's (Walter et al. 2007).
    if (shininess) result.roughness = std::pow(2 / (std::max(*shininess, 0.0f) + 2), 0.25f);
    result.roughness = result.texture(Slot::Roughness) ? 1 : roughness.value_or(result.roughness);
    result.metallic = result.texture(Slot::Metallic) ? 1 : metallic.value_or(0);
    for (const Slot slot : {Slot::Roughness, Slot::Metallic, Slot::Occlusion}) {
        if (std::optional<TextureUse>& use = result.texture(slot); use && use->channel == 0) {
            use->channel = channelFromName(model.images[use->image].name, slot).value_or(0);
        }
    }

    std::optional<TextureUse>& opacityMap = result.texture(Slot::Opacity);
    const std::optional<TextureUse>& colorMap = result.texture(Slot::BaseColor);
    if (opacityMap || result.baseColor.a < 1) result.alphaMode = AlphaMode::Blend;
    // Naming the colour map again asks for its alpha, which the base colour already brings.
    if (opacityMap && colorMap && opacityMap->image == colorMap->image) opacityMap.reset();
    return result;
}

void applySpecularGlossiness(const SpecularGlossiness& source, Material& material, Model& model) {
    const MetalColor uniform = metalColorOf(source.diffuse, source.specular);
    material.baseColor = {uniform.base, source.diffuse.a};
    material.metallic = uniform.metallic;
    material.roughness = 1 - source.glossiness;
    material.texture(Slot::BaseColor) = source.diffuseMap;
    if (!source.specularGlossinessMap) return;
    try {
        convertMaps(source, material, model);
    } catch (const Error& error) {
        model.warnings.emplace_back(error.what());
        material.baseColor = source.diffuse;
        material.metallic = 0;
        material.roughness = Material().roughness;
    }
}

}  // namespace tbn
