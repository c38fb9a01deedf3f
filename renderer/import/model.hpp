#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "renderer/base/files.hpp"
#include "renderer/geometry/mesh.hpp"

namespace tbn {

/// An image that a model names, not yet decoded.
struct ImageSource {
    std::string name;                       ///< As the user knows it.
    Path path;                              ///< The file, if it is one and was found.
    std::shared_ptr<const Bytes> embedded;  ///< The encoded image, if it is inside the model.
    std::vector<Path> placesTried;          ///< Where it was sought, if it is missing.

    [[nodiscard]] bool missing() const { return path.empty() && !embedded; }
};

enum class Wrap { Repeat, Clamp, Mirror };

/// One material's use of an image.
struct TextureUse {
    std::size_t image = 0;
    int uvSet = 0;
    /// Acts on (u, v, 1). Both sides have their origin at the bottom left.
    glm::mat3 textureFromUv{1};
    std::array<Wrap, 2> wrap{};
    bool nearest = false;  ///< Magnified without interpolation.
    int channel = 0;       ///< The one that a scalar slot reads.

    bool operator==(const TextureUse&) const = default;
};

/// Normal takes whatever a file calls a normal or bump map: only its pixels tell which it is.
enum class Slot { BaseColor, Normal, Roughness, Metallic, Occlusion, Emission, Opacity };
inline constexpr std::size_t slotCount = 7;

enum class AlphaMode { Opaque, Mask, Blend };

/// glTF's metallic-roughness model; other formats' materials are brought to it. Colours are linear.
struct Material {
    std::string name;
    glm::vec4 baseColor{1};
    glm::vec3 emission{0};
    float metallic = 0;
    float roughness = 0.5f;
    float normalScale = 1;
    float occlusionStrength = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f;
    bool doubleSided = false;
    bool unlit = false;
    std::array<std::optional<TextureUse>, slotCount> textures;

    [[nodiscard]] std::optional<TextureUse>& texture(Slot slot) { return textures[static_cast<std::size_t>(slot)]; }
    [[nodiscard]] const std::optional<TextureUse>& texture(Slot slot) const {
        return textures[static_cast<std::size_t>(slot)];
    }
    /// The UV set that tangents must follow.
    [[nodiscard]] int normalUvSet() const { return texture(Slot::Normal) ? texture(Slot::Normal)->uvSet : 0; }
};

/// A mesh with one material, and every place where it stands.
struct Part {
    std::string name;
    /// It has triangles, valid indices, finite values and unit normals. Its tangents are the file's, unchecked.
    Mesh mesh;
    std::size_t material = 0;
    /// One for each instance, into a right-handed world with +Y up.
    std::vector<glm::dmat4> worldFromObject;
    /// In a glTF file, the numbers of its mesh and of its primitive there.
    std::array<int, 2> gltfPrimitive{-1, -1};
};

struct Model {
    Path path;
    /// glTF says how its normal maps are read; other formats do not.
    bool prescribesConvention = false;
    std::vector<Part> parts;
    std::vector<Material> materials;
    std::vector<ImageSource> images;
    /// The other files that were read for it, images apart: buffers and material libraries.
    std::vector<Path> companions;
    /// What could not be honoured, as whole sentences. Missing images are not repeated here.
    std::vector<std::string> warnings;
};

}  // namespace tbn
