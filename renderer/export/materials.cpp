#include "renderer/export/materials.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/base/parallel.hpp"
#include "renderer/export/sources.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"

namespace tbn {
namespace {

using tinygltf::Value;

/// One channel of one of the model's images.
struct Channel {
    std::size_t image;
    int channel;

    auto operator<=>(const Channel&) const = default;
};

/// Where each of R, G, B and A comes from. Those that come from nowhere are white, unless they can stay as they are.
using Recipe = std::array<std::optional<Channel>, 4>;

Recipe colorsOf(const std::optional<TextureUse>& use) {
    if (!use) return {};
    return {Channel{use->image, 0}, Channel{use->image, 1}, Channel{use->image, 2}};
}

std::optional<Channel> channelOf(const std::optional<TextureUse>& use) {
    if (!use) return {};
    return Channel{use->image, use->channel};
}

Value numbers(glm::vec2 pair) {
    return Value(Value::Array{Value(double{pair.x}), Value(double{pair.y})});
}

Value textureTransform(const glm::mat3& textureFromUv) {
    const glm::mat3 flipV(1, 0, 0, 0, -1, 0, 0, 1, 1);
    const glm::mat3 fromTop = flipV * textureFromUv * flipV;
    const float angle = std::atan2(-fromTop[0].y, fromTop[0].x);
    const glm::vec2 scale(glm::length(fromTop[0]),
                          glm::dot(fromTop[1], glm::vec3(std::sin(angle), std::cos(angle), 0)));
    return Value(
        Value::Object{{"offset", numbers(fromTop[2])}, {"rotation", Value(double{angle})}, {"scale", numbers(scale)}});
}

int wrapMode(Wrap wrap) {
    if (wrap == Wrap::Clamp) return TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    return wrap == Wrap::Mirror ? TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT : TINYGLTF_TEXTURE_WRAP_REPEAT;
}

class MaterialWriter {
public:
    MaterialWriter(const Model& model, const ModelEdits& edits, GlbBuilder& builder, std::vector<std::string>& warnings)
        : model_(model), edits_(edits), builder_(builder), warnings_(warnings) {}

    void add(const Material& material) {
        tinygltf::Material result;
        result.name = asUtf8(material.name);
        setFactors(material, result);

        const auto& color = material.texture(Slot::BaseColor);
        const auto& opacity = material.texture(Slot::Opacity);
        Recipe base = colorsOf(color);
        base[3] = opacity || !color ? channelOf(opacity) : Channel{color->image, 3};
        assign(result.pbrMetallicRoughness.baseColorTexture, color ? color : opacity, base);

        const auto& roughness = material.texture(Slot::Roughness);
        const auto& metallic = material.texture(Slot::Metallic);
        assign(result.pbrMetallicRoughness.metallicRoughnessTexture, roughness ? roughness : metallic,
               {std::nullopt, channelOf(roughness), channelOf(metallic)},
               !roughness || !metallic ? Copy::Never : Copy::IfPossible);
        assign(result.occlusionTexture, material.texture(Slot::Occlusion),
               {channelOf(material.texture(Slot::Occlusion))});
        assign(result.emissiveTexture, material.texture(Slot::Emission), colorsOf(material.texture(Slot::Emission)));
        assign(result.normalTexture, material.texture(Slot::Normal), colorsOf(material.texture(Slot::Normal)),
               Copy::Mended);
        builder_.gltf.materials.push_back(std::move(result));
    }

private:
    /// Whether an image's file may stand for a recipe that takes each channel from its own place in it.
    enum class Copy { Never, IfPossible, Mended };

    void setFactors(const Material& material, tinygltf::Material& result) {
        const auto unit = [](float value) { return double{std::clamp(value, 0.0f, 1.0f)}; };
        tinygltf::PbrMetallicRoughness& pbr = result.pbrMetallicRoughness;
        const glm::vec4& color = material.baseColor;
        pbr.baseColorFactor = {unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
        pbr.metallicFactor = unit(material.metallic);
        pbr.roughnessFactor = unit(material.roughness);
        const float strength = std::max({1.0f, material.emission.r, material.emission.g, material.emission.b});
        const glm::vec3 emission = material.emission / strength;
        result.emissiveFactor = {unit(emission.r), unit(emission.g), unit(emission.b)};
        result.normalTexture.scale = material.normalScale;
        result.occlusionTexture.strength = unit(material.occlusionStrength);
        result.doubleSided = material.doubleSided;
        if (material.alphaMode != AlphaMode::Opaque)
            result.alphaMode = material.alphaMode == AlphaMode::Mask ? "MASK" : "BLEND";
        if (material.alphaMode == AlphaMode::Mask) result.alphaCutoff = unit(material.alphaCutoff);
        if (material.unlit) extend(result.extensions, "KHR_materials_unlit", Value(Value::Object()));
        if (strength > 1) {
            extend(result.extensions, "KHR_materials_emissive_strength",
                   Value(Value::Object{{"emissiveStrength", Value(double{strength})}}));
        }
    }

    void extend(tinygltf::ExtensionMap& extensions, const std::string& name, Value value) {
        extensions[name] = std::move(value);
        builder_.useExtension(name);
    }

    template <typename Info>
    void assign(Info& info, const std::optional<TextureUse>& use, const Recipe& recipe, Copy copy = Copy::IfPossible) {
        if (!use) return;
        info.index = textureFor(*use, imageFor(use->image, recipe, copy));
        info.texCoord = use->uvSet;
        if (info.index >= 0 && use->textureFromUv != glm::mat3(1)) {
            extend(info.extensions, "KHR_texture_transform", textureTransform(use->textureFromUv));
        }
    }

    int textureFor(const TextureUse& use, int image) {
        if (image < 0) return -1;
        tinygltf::Sampler sampler;
        sampler.wrapS = wrapMode(use.wrap[0]);
        sampler.wrapT = wrapMode(use.wrap[1]);
        sampler.magFilter = use.nearest ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
        tinygltf::Texture texture;
        texture.source = image;
        texture.sampler = numberOf(builder_.gltf.samplers, sampler);
        return numberOf(builder_.gltf.textures, texture);
    }

    template <typename T>
    static int numberOf(std::vector<T>& items, const T& item) {
        const auto number = static_cast<int>(std::ranges::find(items, item) - items.begin());
        if (number == std::ssize(items)) items.push_back(item);
        return number;
    }

    /// -1 if an image that it needs cannot be read.
    int imageFor(std::size_t first, Recipe recipe, Copy copy) {
        bool whole = copy != Copy::Never;
        for (int channel = 0; channel < 4; ++channel)
            whole &= recipe[channel].value_or(Channel{first, channel}) == Channel{first, channel};
        const bool mended = copy == Copy::Mended && edits_.images.contains(first);
        if (whole) recipe = {};
        const auto [entry, isNew] = images_.try_emplace({first, recipe, mended}, -1);
        if (!isNew) return entry->second;
        try {
            const ImageSource& source = model_.images[first];
            Bytes encoded = mended  ? edits_.images.at(first)
                            : whole ? asCoreImage(encodedImage(source), source.name)
                                    : encodePng(packed(recipe));
            entry->second = static_cast<int>(builder_.gltf.images.size());
            builder_.gltf.images.emplace_back().name = asUtf8(source.name);
            builder_.embedImage(entry->second, std::move(encoded));
        } catch (const Error& error) {
            warnings_.push_back(fmt::format("{} The GLB goes without it.", error.what()));
        }
        return entry->second;
    }

    [[nodiscard]] Image packed(const Recipe& recipe) const {
        std::map<std::size_t, Image> sources;
        glm::ivec2 size(1);
        for (const std::optional<Channel>& from : recipe) {
            if (!from || sources.contains(from->image)) continue;
            size = glm::max(size, (sources[from->image] = loadImage(model_.images[from->image])).size());
        }
        Image result(size.x, size.y, recipe[3] ? 4 : 3, Depth::U8);
        parallelFor(size.y, 16, [&](std::size_t y) {
            std::vector<glm::vec4> row(size.x, glm::vec4(1));
            std::vector<glm::vec4> sourceRow;
            for (int channel = 0; channel < 4; ++channel) {
                if (!recipe[channel]) continue;
                const Image& source = sources.at(recipe[channel]->image);
                sourceRow.resize(source.width);
                source.readRow(0, static_cast<int>(y * source.height / size.y), sourceRow);
                for (int x = 0; x < size.x; ++x)
                    row[x][channel] = sourceRow[x * source.width / size.x][recipe[channel]->channel];
            }
            result.writeRow(0, static_cast<int>(y), row);
        });
        return result;
    }

    const Model& model_;
    const ModelEdits& edits_;
    GlbBuilder& builder_;
    std::vector<std::string>& warnings_;
    std::map<std::tuple<std::size_t, Recipe, bool>, int> images_;
};

}  // namespace

void addMaterials(const Model& model, const ModelEdits& edits, GlbBuilder& builder,
                  std::vector<std::string>& warnings) {
    MaterialWriter writer(model, edits, builder, warnings);
    for (const Material& material : model.materials) writer.add(material);
}

}  // namespace tbn
