#include <algorithm>
#include <utility>

#include "renderer/export/glb_builder.hpp"
#include "renderer/export/sources.hpp"
#include "renderer/import/gltf_accessor.hpp"
#include "renderer/import/gltf_material.hpp"
#include "renderer/import/gltf_primitive.hpp"
#include "renderer/import/mesh_building.hpp"

namespace tbn {
namespace {

using Attributes = std::map<std::string, int>;

bool isFinite(const Mesh& mesh) {
    bool finite = true;
    forEachAttribute(mesh, [&](const auto& values) {
        if (static_cast<const void*>(&values) == &mesh.tangents) return;
        for (const auto& value : values) finite &= std::isfinite(glm::dot(value, value));
    });
    return finite;
}

class GltfEditor {
public:
    explicit GltfEditor(GltfDocument& document) : document_(document), builder_(document) {
        for (int accessor = 0; accessor < std::ssize(document.gltf.accessors); ++accessor) renewDracoBounds(accessor);
    }

    void editMeshes(const Model& model, const ModelEdits& edits) {
        std::map<std::array<int, 2>, MeshEdit> byPrimitive;
        for (std::size_t i = 0; i < model.parts.size(); ++i) byPrimitive[model.parts[i].gltfPrimitive] = edits.parts[i];
        for (int mesh = 0; mesh < std::ssize(builder_.gltf.meshes); ++mesh) {
            std::vector<tinygltf::Primitive>& primitives = builder_.gltf.meshes[mesh].primitives;
            for (int i = 0; i < std::ssize(primitives); ++i) {
                edit(primitives[i], byPrimitive.try_emplace({mesh, i}, edits.others).first->second);
            }
        }
    }

    void embedImages(const Model& model, const ModelEdits& edits, std::vector<std::string>& warnings) {
        FileSearch search(document_.path);
        for (int i = 0; i < std::ssize(builder_.gltf.images); ++i) {
            const ImageSource source = document_.image(i, search);
            const auto mended = std::ranges::find_if(edits.images, [&](const auto& entry) {
                const ImageSource& other = model.images[entry.first];
                return source.embedded ? other.embedded && *other.embedded == *source.embedded
                                       : other.path == source.path;
            });
            if (source.missing()) {
                warnings.push_back(fmt::format("{} is missing, so the GLB still refers to it by name.", source.name));
            } else if (mended != edits.images.end()) {
                builder_.embedImage(i, mended->second);
                dropAlternatives(i);
            } else if (builder_.gltf.images[i].bufferView < 0) {
                Bytes encoded = encodedImage(source);
                if (mediaTypeOf(encoded).empty()) encoded = asCoreImage(std::move(encoded), source.name);
                builder_.embedImage(i, std::move(encoded));
            }
        }
    }

    Bytes finish() && { return std::move(builder_).finish(); }

private:
    /// The first elements of an accessor, not normalised.
    [[nodiscard]] std::vector<float> storedNumbers(int index, std::size_t count) {
        tinygltf::Accessor& accessor = document_.gltf.accessors[index];
        const int width = tinygltf::GetNumComponentsInType(accessor.type);
        std::vector<float> numbers(count * width);
        const bool normalized = std::exchange(accessor.normalized, false);
        readFloats(document_, index, 0, width, numbers);
        accessor.normalized = normalized;
        return numbers;
    }

    /// Draco is written decompressed, and its accessors' bounds are those from before it rounded the numbers.
    void renewDracoBounds(int index) {
        tinygltf::Accessor& accessor = builder_.gltf.accessors[index];
        if (accessor.bufferView < 0 || accessor.maxValues.empty()) return;
        const int buffer = document_.at(document_.gltf.bufferViews, accessor.bufferView, "buffer view").buffer;
        if (buffer >= std::ssize(document_.stored))
            setBounds(accessor, storedNumbers(index, elementCount(document_, index)));
    }

    /// The UV set of the primitive's normal map. Empty if it has none.
    [[nodiscard]] std::optional<int> normalUvSet(const tinygltf::Primitive& primitive) const {
        if (primitive.material < 0) return {};
        const auto& use = document_.at(document_.gltf.materials, primitive.material, "material").normalTexture;
        if (use.index < 0) return {};
        return integerOr(member(extension(use.extensions, "KHR_texture_transform"), "texCoord"), use.texCoord);
    }

    void edit(tinygltf::Primitive& primitive, const MeshEdit& change) {
        Attributes& attributes = primitive.attributes;
        const int uvSet = normalUvSet(primitive).value_or(0);
        const bool hadNormals = attributes.contains("NORMAL");
        // Without normals glTF shades flat, which only a normal map gives a reason to change.
        const bool takesTangents = (uvSet == 0 || uvSet == 1) &&
                                   attributes.contains(fmt::format("TEXCOORD_{}", uvSet)) &&
                                   (hadNormals || normalUvSet(primitive));
        const bool newTangents = takesTangents && (change.mikkTSpace || !attributes.contains("TANGENT"));
        if ((!newTangents && change.turn == Turn::Nothing) || triangleCount(document_, primitive) == 0) return;

        Mesh mesh = readPrimitive(document_, primitive);
        if (!isFinite(mesh)) return;
        turn(mesh, change.turn);
        const std::vector<std::uint32_t> oldIndices = mesh.indices;
        const std::size_t oldCount = mesh.positions.size();
        dropUnusedVertices(mesh);
        const bool allUsed = mesh.positions.size() == oldCount;
        mesh = withStorableFrames(std::move(mesh), takesTangents ? uvSet : 0, true);
        const bool renumbered = !allUsed || mesh.indices != oldIndices;

        const auto store = [&](const char* name, const auto& values) {
            const int old = attributes.try_emplace(name, -1).first->second;
            attributes.erase(name);
            return std::pair<std::string, int>(name, builder_.replaceAttribute(old, values));
        };
        Attributes fresh;
        if (newTangents) fresh.insert(store("TANGENT", mesh.tangents));
        if (!hadNormals || change.turn == Turn::Normals) fresh.insert(store("NORMAL", mesh.normals));
        if (renumbered) {
            std::vector<std::uint32_t> origins(mesh.positions.size());
            for (std::size_t corner = 0; corner < oldIndices.size(); ++corner)
                origins[mesh.indices[corner]] = oldIndices[corner];
            gather(attributes, origins, oldCount);
            for (Attributes& target : primitive.targets) gather(target, origins, oldCount);
        }
        attributes.merge(fresh);
        if (renumbered || change.turn == Turn::Faces) {
            primitive.indices = builder_.replaceIndices(primitive.indices, mesh.indices);
            primitive.mode = TINYGLTF_MODE_TRIANGLES;
        }
    }

    /// Gives each new vertex the stored numbers of the old one that it came from, in the same types.
    void gather(Attributes& attributes, std::span<const std::uint32_t> origins, std::size_t oldCount) {
        for (auto& [name, index] : attributes) {
            const tinygltf::Accessor like = document_.at(document_.gltf.accessors, index, "accessor");
            const int width = tinygltf::GetNumComponentsInType(like.type);
            const std::vector<float> old = storedNumbers(index, oldCount);
            std::vector<float> values(origins.size() * width);
            for (std::size_t i = 0; i < origins.size(); ++i)
                std::copy_n(&old[origins[i] * std::size_t(width)], width, &values[i * width]);
            index = builder_.replaceAttribute(index, like, values);
        }
    }

    /// The image is now a PNG, and its copies in other formats are out of date.
    void dropAlternatives(int image) {
        std::vector<tinygltf::Texture>& textures = builder_.gltf.textures;
        for (tinygltf::Texture& texture : textures) {
            if (imageOf(texture) != image) continue;
            texture.source = image;
            for (const auto& [name, value] : tinygltf::ExtensionMap(texture.extensions)) {
                if (!member(value, "source").IsInt()) continue;
                texture.extensions.erase(name);
                const std::string& dropped = name;
                const auto uses = [&](const tinygltf::Texture& other) { return other.extensions.contains(dropped); };
                if (std::ranges::none_of(textures, uses)) builder_.dropExtension(name);
            }
        }
    }

    GltfDocument& document_;
    GlbBuilder builder_;
};

}  // namespace

Bytes editedGltf(GltfDocument document, const Model& model, const ModelEdits& edits,
                 std::vector<std::string>& warnings) {
    GltfEditor editor(document);
    editor.editMeshes(model, edits);
    editor.embedImages(model, edits, warnings);
    return std::move(editor).finish();
}

}  // namespace tbn
