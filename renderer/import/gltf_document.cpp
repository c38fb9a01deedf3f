#include "renderer/import/gltf_document.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <nlohmann/json.hpp>

#include "renderer/base/text.hpp"
#include "renderer/import/gltf_extensions.hpp"

namespace tbn {
namespace {

using Json = nlohmann::json;

constexpr std::string_view dataPrefix = "data:application/octet-stream;base64,";

std::vector<unsigned char> decodeDataUri(const GltfDocument& document, std::string_view uri) {
    // tinygltf knows only a few media types, and the type does not matter here.
    const std::size_t comma = uri.find(',');
    std::vector<unsigned char> bytes;
    std::string type;
    if (comma == std::string_view::npos || !uri.substr(0, comma).ends_with(";base64") ||
        !tinygltf::DecodeDataURI(&bytes, type, std::string(dataPrefix).append(uri.substr(comma + 1)), 0, false)) {
        throw document.damaged("it has a data URI that is not base64");
    }
    return bytes;
}

struct Container {
    std::uint32_t version = 2;
    Bytes json;
    GltfDocument::StoredBuffer binary;
};

Container readContainer(const GltfDocument& document) {
    struct Chunk {
        std::uint32_t size;
        std::array<char, 4> type;
    };
    struct Header {
        std::array<char, 4> magic;
        std::uint32_t version;
        std::uint32_t size;
        Chunk json;
    } header{};

    const Path& path = document.path;
    const std::uint64_t fileSize = checkedFileSize(path);
    if (fileSize >= sizeof header) readFilePart(path, 0, std::as_writable_bytes(std::span(&header, 1)));
    if (header.magic != std::array{'g', 'l', 'T', 'F'}) return {.json = readFile(path)};
    if (header.version == 1) return {.version = 1};

    const std::uint64_t jsonEnd = sizeof header + header.json.size;
    if (std::max<std::uint64_t>(header.size, jsonEnd) > fileSize) throw document.damaged("it is cut short");
    Container container{.json = Bytes(header.json.size)};
    readFilePart(path, sizeof header, container.json);
    if (Chunk chunk{}; jsonEnd + sizeof chunk <= fileSize) {
        readFilePart(path, jsonEnd, std::as_writable_bytes(std::span(&chunk, 1)));
        const std::uint64_t start = jsonEnd + sizeof chunk;
        container.binary = {path, start, std::min<std::uint64_t>(chunk.size, fileSize - start)};
    }
    return container;
}

/// Writing JSON, and tinygltf's copying of it, recurse once for each level.
bool isShallow(const Json& json, int levels) {
    return !json.is_structured() ||
           (levels > 0 && std::ranges::all_of(json, [&](const Json& item) { return isShallow(item, levels - 1); }));
}

Json parseJson(const GltfDocument& document, const Bytes& bytes) {
    std::string_view text = asText(bytes);
    while (text.ends_with('\0')) text.remove_suffix(1);  // Some exporters pad a GLB's JSON with zeros.
    requireUtf8(text, document.path);
    Json json = Json::parse(text);
    if (!isShallow(json, 200)) throw document.damaged("its JSON is nested more than 200 levels deep");
    if (!json.is_object() || !json.contains("asset")) throw document.damaged("it is JSON, but not glTF");
    return json;
}

/// Adds an empty one if the document has none, and throws if it has something else.
Json::array_t& arrayOf(Json& json, const char* name) {
    return json.emplace(name, Json::array()).first->get_ref<Json::array_t&>();
}

/// tinygltf would copy every buffer and image into memory, and refuses indices that have no view, as Draco's do.
/// So it is given stand-ins for all three, and what the file says is put back afterwards.
void describe(GltfDocument& document, Json json) {
    std::vector<std::string> bufferUris;
    for (Json& buffer : arrayOf(json, "buffers")) {
        bufferUris.push_back(buffer.value("uri", ""));
        document.stored.push_back({.size = buffer.at("byteLength").get<std::uint64_t>()});
        buffer.update({{"uri", std::string(dataPrefix) + "AA=="}, {"byteLength", 1}});
    }
    std::vector<tinygltf::Image> images;
    for (Json& image : arrayOf(json, "images")) {
        images.emplace_back().uri = image.value("uri", "");
        images.back().bufferView = image.value("bufferView", -1);
        images.back().mimeType = image.value("mimeType", "");
        image.erase("bufferView");
        image["uri"] = "elsewhere";
    }
    const int standInView = static_cast<int>(arrayOf(json, "bufferViews").size());
    arrayOf(json, "bufferViews").push_back({{"buffer", 0}, {"byteLength", 1}});
    std::vector<bool> lacksView;
    for (Json& accessor : arrayOf(json, "accessors"))
        lacksView.push_back(accessor.emplace("bufferView", standInView).second);

    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks({});  // It then opens no file.
    tinygltf::Model& gltf = document.gltf;
    const std::string text = json.dump();
    std::string error;
    std::string warning;
    if (!loader.LoadASCIIFromString(&gltf, &error, &warning, text.data(), text.size(), "")) {
        std::string_view cause = split(trim(error), '\n').back();
        throw document.damaged(cause.substr(0, cause.find_last_not_of(". ") + 1));
    }

    gltf.bufferViews.pop_back();
    for (std::size_t i = 0; i < gltf.accessors.size(); ++i) {
        if (lacksView[i]) gltf.accessors[i].bufferView = -1;
    }
    for (std::size_t i = 0; i < images.size(); ++i) {
        gltf.images[i].uri = std::move(images[i].uri);
        gltf.images[i].bufferView = images[i].bufferView;
        gltf.images[i].mimeType = images[i].mimeType;
    }
    for (std::size_t i = 0; i < bufferUris.size(); ++i) {
        gltf.buffers[i].uri = std::move(bufferUris[i]);
        gltf.buffers[i].data.clear();
    }
}

void locateBuffers(GltfDocument& document, const GltfDocument::StoredBuffer& binaryChunk) {
    FileSearch search(document.path);
    for (std::size_t i = 0; i < document.stored.size(); ++i) {
        tinygltf::Buffer& buffer = document.gltf.buffers[i];
        GltfDocument::StoredBuffer& stored = document.stored[i];
        const std::uint64_t declaredSize = stored.size;
        if (buffer.uri.empty()) {
            stored = i == 0 ? binaryChunk : GltfDocument::StoredBuffer{};
        } else if (buffer.uri.starts_with("data:")) {
            buffer.data = decodeDataUri(document, std::exchange(buffer.uri, {}));
        } else {
            stored.path = search.companion(buffer.uri);
            if (stored.path.empty()) {
                throw Error("{}: its geometry is in \"{}\", which is missing. Put that file beside the model.",
                            document.path.string(), buffer.uri);
            }
            stored.size = checkedFileSize(stored.path);
        }
        if (document.bufferSize(static_cast<int>(i)) < declaredSize) {
            throw document.damaged(fmt::format("its buffer {} is cut short", buffer.uri.empty() ? "data" : buffer.uri));
        }
        stored.size = declaredSize;
    }
}

}  // namespace

Error GltfDocument::damaged(std::string_view cause) const {
    return Error("{}: this is not valid glTF: {}. Export or download it again.", path.string(), cause);
}

std::uint64_t GltfDocument::bufferSize(int buffer) const {
    const std::uint64_t inMemory = at(gltf.buffers, buffer, "buffer").data.size();
    return buffer < std::ssize(stored) && !stored[buffer].path.empty() ? stored[buffer].size : inMemory;
}

std::uint64_t GltfDocument::totalBufferSize() const {
    std::uint64_t total = 0;
    for (int buffer = 0; buffer < std::ssize(gltf.buffers); ++buffer) total += bufferSize(buffer);
    return total;
}

void GltfDocument::checkRange(int view, std::uint64_t offset, std::uint64_t size) const {
    const auto fits = [](std::uint64_t start, std::uint64_t length, std::uint64_t room) {
        return start <= room && length <= room - start;
    };
    const tinygltf::BufferView& range = at(gltf.bufferViews, view, "buffer view");
    if (!fits(range.byteOffset, range.byteLength, bufferSize(range.buffer))) {
        throw damaged(fmt::format("buffer view {} runs past the end of its buffer", view));
    }
    if (!fits(offset, size, range.byteLength)) {
        throw damaged(fmt::format("an accessor runs past the end of buffer view {}", view));
    }
}

void GltfDocument::read(int view, std::uint64_t offset, std::span<std::byte> into) const {
    checkRange(view, offset, into.size());
    const tinygltf::BufferView& range = gltf.bufferViews[view];
    offset += range.byteOffset;
    if (range.buffer < std::ssize(stored) && !stored[range.buffer].path.empty()) {
        readFilePart(stored[range.buffer].path, stored[range.buffer].offset + offset, into);
    } else if (!into.empty()) {
        std::memcpy(into.data(), gltf.buffers[range.buffer].data.data() + offset, into.size());
    }
}

Bytes GltfDocument::viewBytes(int view) const {
    checkRange(view, 0, 0);
    Bytes bytes(gltf.bufferViews[view].byteLength);
    read(view, 0, bytes);
    return bytes;
}

ImageSource GltfDocument::image(int index, FileSearch& search) const {
    const tinygltf::Image& source = at(gltf.images, index, "image");
    if (source.bufferView < 0 && !source.uri.starts_with("data:")) return search.image(source.uri);
    Bytes bytes;
    if (source.bufferView >= 0) {
        bytes = viewBytes(source.bufferView);
    } else {
        const std::vector<unsigned char> decoded = decodeDataUri(*this, source.uri);
        const auto span = std::as_bytes(std::span(decoded));
        bytes.assign(span.begin(), span.end());
    }
    return {.name = source.name.empty() ? fmt::format("image {}", index) : source.name,
            .embedded = std::make_shared<const Bytes>(std::move(bytes))};
}

std::optional<GltfDocument> readGltf(const Path& path) {
    GltfDocument document{path};
    const Container container = readContainer(document);
    if (container.version == 1) return std::nullopt;
    try {
        Json json = parseJson(document, container.json);
        const Json version = json["asset"].value("version", Json("1.0"));
        if (!version.is_string() || version.get<std::string>().starts_with("1")) return std::nullopt;
        requireSupport(path, json.value("extensionsRequired", std::vector<std::string>{}));
        describe(document, std::move(json));
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();  // It starts with "[a code] ".
        throw document.damaged(message.substr(message.find(' ') + 1, 200));
    }
    locateBuffers(document, container.binary);
    decompressDraco(document);
    return document;
}

std::string gltfJsonText(const GltfDocument& document) {
    return parseJson(document, readContainer(document).json).dump();
}

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    static const tinygltf::Value null;
    const auto found = extensions.find(name);
    return found != extensions.end() ? found->second : null;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name) {
    return extension(object.Get<tinygltf::Value::Object>(), name);
}

int integerOr(const tinygltf::Value& value, int fallback) {
    return value.IsInt() ? value.Get<int>() : fallback;
}

}  // namespace tbn
