#include "renderer/import/gltf_extensions.hpp"

#include <algorithm>

#include "renderer/base/text.hpp"

#ifdef TBNLAB_HAS_DRACO
#include <draco/compression/decode.h>

#include "renderer/base/parallel.hpp"
#endif

namespace tbn {
namespace {

constexpr const char* dracoName = "KHR_draco_mesh_compression";

constexpr std::string_view supported[] = {
#ifdef TBNLAB_HAS_DRACO
    dracoName,
#endif
    "EXT_mesh_gpu_instancing", "EXT_texture_webp", "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform",
    // The model shows without these images, which are reported by name when they are decoded.
    "EXT_texture_avif", "KHR_texture_basisu", "MSFT_texture_dds",
    // Shaders from before glTF 2.0 was settled. The shapes show without them.
    "KHR_technique_webgl", "KHR_techniques_webgl",
    // These change neither shapes nor default materials.
    "KHR_lights_punctual", "KHR_materials_variants"};

bool isSupported(const std::string& name) {
    return std::ranges::count(supported, name) > 0;
}

#ifdef TBNLAB_HAS_DRACO

std::unique_ptr<draco::Mesh> decode(const GltfDocument& document, const tinygltf::Primitive& primitive) {
    const Bytes bytes = document.viewBytes(integerOr(member(primitive.extensions.at(dracoName), "bufferView"), -1));
    draco::DecoderBuffer buffer;
    buffer.Init(asText(bytes).data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) throw document.damaged("its Draco data cannot be decoded");
    return std::move(decoded).value();
}

/// Gives an accessor a view and a buffer of its own, and returns the bytes to fill.
unsigned char* allocate(tinygltf::Model& gltf, tinygltf::Accessor& accessor, std::size_t count, std::size_t stride) {
    accessor.bufferView = static_cast<int>(gltf.bufferViews.size());
    accessor.byteOffset = 0;
    accessor.count = count;
    gltf.bufferViews.emplace_back().buffer = static_cast<int>(gltf.buffers.size());
    gltf.bufferViews.back().byteLength = count * stride;
    gltf.buffers.emplace_back().data.resize(count * stride);
    return gltf.buffers.back().data.data();
}

template <typename T>
void storeAttribute(tinygltf::Model& gltf, tinygltf::Accessor& accessor, const draco::PointAttribute& attribute,
                    std::uint32_t count) {
    const int components = std::clamp(tinygltf::GetNumComponentsInType(accessor.type), 1, 4);
    const std::size_t stride = (components * sizeof(T) + 3) / 4 * 4;
    unsigned char* bytes = allocate(gltf, accessor, count, stride);
    gltf.bufferViews.back().byteStride = stride;
    for (draco::PointIndex point(0); point < count; ++point, bytes += stride) {
        attribute.ConvertValue(attribute.mapped_index(point), components, reinterpret_cast<T*>(bytes));
    }
}

auto* storerFor(int componentType) {
    switch (componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return &storeAttribute<std::int8_t>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return &storeAttribute<std::uint8_t>;
        case TINYGLTF_COMPONENT_TYPE_SHORT: return &storeAttribute<std::int16_t>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return &storeAttribute<std::uint16_t>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return &storeAttribute<std::uint32_t>;
        default: return &storeAttribute<float>;
    }
}

void store(GltfDocument& document, tinygltf::Primitive& primitive, const draco::Mesh& mesh) {
    tinygltf::Model& gltf = document.gltf;
    const tinygltf::Value& ids = member(primitive.extensions.at(dracoName), "attributes");
    for (auto& [name, index] : primitive.attributes) {
        if (!member(ids, name).IsInt()) continue;
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(integerOr(member(ids, name), 0));
        if (attribute == nullptr) throw document.damaged("its Draco data lacks " + name);
        // Primitives may share an accessor that describes different data in each.
        if (tinygltf::Accessor accessor = document.at(gltf.accessors, index, "accessor"); accessor.bufferView >= 0) {
            index = static_cast<int>(gltf.accessors.size());
            gltf.accessors.push_back(std::move(accessor));
        }
        storerFor(gltf.accessors[index].componentType)(gltf, gltf.accessors[index], *attribute, mesh.num_points());
    }

    if (primitive.indices < 0 || gltf.accessors[primitive.indices].bufferView >= 0) {
        primitive.indices = static_cast<int>(gltf.accessors.size());
        gltf.accessors.emplace_back().type = TINYGLTF_TYPE_SCALAR;
    }
    tinygltf::Accessor& indices = gltf.accessors[primitive.indices];
    indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    auto* next = reinterpret_cast<std::uint32_t*>(allocate(gltf, indices, std::size_t{3} * mesh.num_faces(), 4));
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) *next++ = corner.value();
    }
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.extensions.erase(dracoName);
}

#endif

}  // namespace

void requireSupport(const Path& path, std::vector<std::string> required) {
    std::erase_if(required, isSupported);
    if (!required.empty()) {
        throw Error("{}: it requires {}, which this program does not read. Export it without that extension.",
                    path.string(), join(required, ", "));
    }
}

std::optional<std::string> ignoredExtensions(const GltfDocument& document) {
    std::vector<std::string> names = document.gltf.extensionsUsed;
    std::erase_if(names, [](const std::string& name) {
        return !name.starts_with("KHR_technique") && (!name.starts_with("KHR_materials_") || isSupported(name));
    });
    if (names.empty()) return std::nullopt;
    return fmt::format("Its materials are drawn without {}.", join(names, ", "));
}

void decompressDraco([[maybe_unused]] GltfDocument& document) {
#ifdef TBNLAB_HAS_DRACO
    std::vector<tinygltf::Primitive*> compressed;
    for (tinygltf::Mesh& mesh : document.gltf.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            if (primitive.extensions.contains(dracoName)) compressed.push_back(&primitive);
        }
    }
    std::vector<std::unique_ptr<draco::Mesh>> meshes(compressed.size());
    parallelFor(meshes.size(), 1, [&](std::size_t i) { meshes[i] = decode(document, *compressed[i]); });
    for (std::size_t i = 0; i < meshes.size(); ++i) store(document, *compressed[i], *std::exchange(meshes[i], {}));
    std::erase(document.gltf.extensionsUsed, dracoName);
    std::erase(document.gltf.extensionsRequired, dracoName);
#endif
}

}  // namespace tbn
