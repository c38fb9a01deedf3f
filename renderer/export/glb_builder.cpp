#include "renderer/export/glb_builder.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <sstream>

#include <nlohmann/json.hpp>

#include "renderer/base/text.hpp"
#include "renderer/image/codecs.hpp"

namespace tbn {
namespace {

using Json = nlohmann::json;

constexpr std::size_t padded(std::size_t bytes) {
    return (bytes + 3) / 4 * 4;
}

template <typename T>
void storeAs(std::span<const float> values, std::size_t width, std::size_t stride, Bytes& bytes) {
    for (std::size_t element = 0; element * width < values.size(); ++element) {
        for (std::size_t i = 0; i < width; ++i) {
            const auto value = static_cast<T>(values[element * width + i]);
            std::memcpy(&bytes[element * stride + i * sizeof value], &value, sizeof value);
        }
    }
}

auto* storerFor(int componentType) {
    switch (componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return &storeAs<std::int8_t>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return &storeAs<std::uint8_t>;
        case TINYGLTF_COMPONENT_TYPE_SHORT: return &storeAs<std::int16_t>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return &storeAs<std::uint16_t>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return &storeAs<std::uint32_t>;
        default: return &storeAs<float>;
    }
}

/// Gives each item of `written` the extras and the extensions in use that the same item of `original` has.
void restoreDetails(Json& written, const Json& original, const Json& extensionsUsed) {
    for (std::size_t i = 0; original.is_array() && i < std::min(written.size(), original.size()); ++i) {
        Json& item = written[i];
        const Json& before = original[i];
        if (item.is_null()) item = Json::object();
        if (before.contains("extras")) item["extras"] = before["extras"];
        if (before.contains("primitives")) restoreDetails(item["primitives"], before["primitives"], extensionsUsed);
        for (const std::string name : extensionsUsed) {
            const bool had = before.contains("extensions") && before["extensions"].contains(name);
            // A texture's alternative image is dropped on purpose when its own is mended.
            if (had && (!before["extensions"][name].contains("source") || item.contains("extensions"))) {
                item["extensions"][name] = before["extensions"][name];
            }
        }
    }
}

/// tinygltf's writer loses things: an endless far plane, empty nodes, pointer animations, some names and extras.
/// So only the lists that may have been edited are taken from it.
Json merged(Json original, Json written) {
    const Json extensionsUsed = written.value("extensionsUsed", Json::array());
    for (const char* list : {"accessors", "bufferViews", "buffers", "images", "meshes", "textures", "extensionsUsed",
                             "extensionsRequired"}) {
        if (!written.contains(list)) {
            original.erase(list);
            continue;
        }
        restoreDetails(written[list], original[list], extensionsUsed);
        original[list] = std::move(written[list]);
    }
    return original;
}

void append(Bytes& file, std::initializer_list<std::uint32_t> words) {
    const auto bytes = std::as_bytes(std::span(words));
    file.insert(file.end(), bytes.begin(), bytes.end());
}

}  // namespace

GlbBuilder::GlbBuilder(const GltfDocument& source) : gltf(source.gltf), source_(source) {
    for (const tinygltf::Mesh& mesh : gltf.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            ++accessorUses_[primitive.indices];
            for (const auto& attribute : primitive.attributes) ++accessorUses_[attribute.second];
            for (const auto& target : primitive.targets) {
                for (const auto& attribute : target) ++accessorUses_[attribute.second];
            }
        }
    }
    for (const tinygltf::Accessor& accessor : gltf.accessors) {
        ++viewUses_[accessor.bufferView];
        if (!accessor.sparse.isSparse) continue;
        ++viewUses_[accessor.sparse.indices.bufferView];
        ++viewUses_[accessor.sparse.values.bufferView];
    }
    for (const tinygltf::Image& image : gltf.images) ++viewUses_[image.bufferView];
    // It points into buffers that are about to be laid out anew, and the file has the same data uncompressed.
    dropExtension("EXT_meshopt_compression");
}

int GlbBuilder::replaceView(int old, Bytes bytes, std::size_t stride, int target) {
    const bool unshared = old >= 0 && old < std::ssize(gltf.bufferViews) && --viewUses_[old] == 0;
    const int index = unshared ? old : static_cast<int>(gltf.bufferViews.size());
    tinygltf::BufferView& view = unshared ? gltf.bufferViews[old] : gltf.bufferViews.emplace_back();
    view.byteLength = bytes.size();
    view.byteStride = stride;
    view.target = target;
    viewUses_[index] = 1;
    newViews_[index] = std::move(bytes);
    return index;
}

int GlbBuilder::replaceAccessor(int old, tinygltf::Accessor accessor, Bytes bytes, std::size_t stride, int target) {
    const bool unshared = old >= 0 && old < std::ssize(gltf.accessors) && --accessorUses_[old] == 0;
    if (unshared) accessor.name = gltf.accessors[old].name;
    accessor.bufferView = replaceView(unshared ? gltf.accessors[old].bufferView : -1, std::move(bytes), stride, target);
    const int index = unshared ? old : static_cast<int>(gltf.accessors.size());
    (unshared ? gltf.accessors[old] : gltf.accessors.emplace_back()) = std::move(accessor);
    accessorUses_[index] = 1;
    return index;
}

int GlbBuilder::replaceAttribute(int old, const tinygltf::Accessor& like, std::span<const float> values) {
    const std::size_t width = tinygltf::GetNumComponentsInType(like.type);
    tinygltf::Accessor accessor;
    accessor.type = like.type;
    accessor.componentType = like.componentType;
    accessor.normalized = like.normalized;
    accessor.count = values.size() / width;
    setBounds(accessor, values);
    const std::size_t stride = padded(width * tinygltf::GetComponentSizeInBytes(like.componentType));
    Bytes bytes(accessor.count * stride);
    storerFor(like.componentType)(values, width, stride, bytes);
    return replaceAccessor(old, std::move(accessor), std::move(bytes), stride, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GlbBuilder::replaceIndices(int old, std::span<const std::uint32_t> indices) {
    tinygltf::Accessor accessor;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.count = indices.size();
    const bool small = std::ranges::max(indices) < std::numeric_limits<std::uint16_t>::max();
    accessor.componentType = small ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    const std::vector<std::uint16_t> shorts(indices.begin(), small ? indices.end() : indices.begin());
    const std::span<const std::byte> bytes = small ? std::as_bytes(std::span(shorts)) : std::as_bytes(indices);
    return replaceAccessor(old, std::move(accessor), {bytes.begin(), bytes.end()}, 0,
                           TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
}

void GlbBuilder::embedImage(int image, Bytes encoded) {
    tinygltf::Image& entry = gltf.images[image];
    if (const std::string_view type = mediaTypeOf(encoded); !type.empty()) entry.mimeType = type;
    entry.uri.clear();
    entry.bufferView = replaceView(entry.bufferView, std::move(encoded), 0, 0);
}

void GlbBuilder::useExtension(const std::string& name) {
    if (std::ranges::count(gltf.extensionsUsed, name) == 0) gltf.extensionsUsed.push_back(name);
}

void GlbBuilder::dropExtension(const std::string& name) {
    std::erase(gltf.extensionsUsed, name);
    std::erase(gltf.extensionsRequired, name);
}

Bytes GlbBuilder::finish() && {
    std::size_t binaryBytes = 0;
    for (int i = 0; i < std::ssize(gltf.bufferViews); ++i) {
        if (!newViews_.contains(i)) source_.checkRange(i, 0, 0);
        gltf.bufferViews[i].buffer = 0;
        gltf.bufferViews[i].byteOffset = binaryBytes;
        binaryBytes += padded(gltf.bufferViews[i].byteLength);
    }
    gltf.buffers.clear();

    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    writer.WriteGltfSceneToStream(&gltf, stream, false, false);
    Json json = Json::parse(stream.str());
    json["buffers"] = Json::array({Json::object({{"byteLength", binaryBytes}})});
    if (!source_.path.empty()) json = merged(Json::parse(gltfJsonText(source_)), std::move(json));
    std::string text = json.dump();
    text.resize(padded(text.size()), ' ');

    const std::size_t fileBytes = 28 + text.size() + binaryBytes;
    if (fileBytes > limits::fileBytes) throw Error("The GLB would be larger than 2 GiB. Convert the model in pieces.");
    constexpr std::uint32_t magic = 0x46546C67, jsonChunk = 0x4E4F534A, binaryChunk = 0x004E4942;
    Bytes file;
    file.reserve(fileBytes);
    append(file, {magic, 2, std::uint32_t(fileBytes), std::uint32_t(text.size()), jsonChunk});
    std::ranges::copy(std::as_bytes(std::span(text)), std::back_inserter(file));
    append(file, {std::uint32_t(binaryBytes), binaryChunk});
    file.resize(fileBytes);
    for (int i = 0; i < std::ssize(gltf.bufferViews); ++i) {
        const tinygltf::BufferView& view = gltf.bufferViews[i];
        const auto place = std::span(file).last(binaryBytes).subspan(view.byteOffset, view.byteLength);
        if (const auto added = newViews_.extract(i)) {
            std::ranges::copy(added.mapped(), place.begin());
        } else {
            source_.read(i, 0, place);
        }
    }
    return file;
}

void setBounds(tinygltf::Accessor& accessor, std::span<const float> values) {
    const std::size_t width = tinygltf::GetNumComponentsInType(accessor.type);
    accessor.minValues.assign(width, std::numeric_limits<float>::max());
    accessor.maxValues.assign(width, std::numeric_limits<float>::lowest());
    for (std::size_t first = 0; first < values.size(); first += width) {
        for (std::size_t i = 0; i < width; ++i) {
            accessor.minValues[i] = std::min<double>(accessor.minValues[i], values[first + i]);
            accessor.maxValues[i] = std::max<double>(accessor.maxValues[i], values[first + i]);
        }
    }
}

std::string_view mediaTypeOf(std::span<const std::byte> encoded) {
    const std::string_view start = asText(encoded).substr(0, 16);
    for (const auto& [mark, type] : {std::pair("PNG\r\n", "image/png"), std::pair("\xFF\xD8\xFF", "image/jpeg"),
                                     std::pair("WEBP", "image/webp"), std::pair("KTX 20", "image/ktx2"),
                                     std::pair("DDS ", "image/vnd-ms.dds"), std::pair("ftypavif", "image/avif")}) {
        if (start.find(mark) != std::string_view::npos) return type;
    }
    return {};
}

Bytes asCoreImage(Bytes encoded, std::string_view name) {
    const std::string_view type = mediaTypeOf(encoded);
    return type == "image/png" || type == "image/jpeg" ? std::move(encoded) : encodePng(decodeImage(encoded, name));
}

std::string asUtf8(const std::string& name) {
    return Json::parse(Json(name).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

}  // namespace tbn
