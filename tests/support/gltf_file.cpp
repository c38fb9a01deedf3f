#include "tests/support/gltf_file.hpp"

#include <random>

#include <nlohmann/json.hpp>

#include "renderer/base/text.hpp"
#include "renderer/import/import.hpp"

namespace tbn::test {

using Json = nlohmann::json;

GltfFile::GltfFile()
    : json_(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                "buffers": [{"uri": "Model%20data.bin"}]})") {
    setAttribute("POSITION", addFloats(3, {0, 0, 0, 1, 0, 0, 0, 1, 0}));
}

GltfFile& GltfFile::set(const std::string& pointer, const std::string& json) {
    Json document = Json::parse(json_);
    document[Json::json_pointer(pointer)] = Json::parse(json);
    json_ = document.dump();
    return *this;
}

GltfFile& GltfFile::setInPrimitive(const std::string& pointer, const std::string& json) {
    return set("/meshes/0/primitives/0" + pointer, json);
}

GltfFile& GltfFile::setAttribute(const std::string& name, int accessor) {
    return setInPrimitive("/attributes/" + name, std::to_string(accessor));
}

void GltfFile::mutate(unsigned seed) {
    const std::array awkward = {"-1",   "0",     "1",          "2",        "5",    "5121",
                                "5130", "65536", "2147483647", "1e300",    "0.5",  "18446744073709551615",
                                "null", "[]",    "{}",         "\"MAT4\"", "\"\"", "true"};
    std::mt19937 random(seed);
    const Json leaves = Json::parse(json_).flatten();
    Json::json_pointer pointer(std::next(leaves.begin(), random() % leaves.size()).key());
    if (random() % 4 == 0) pointer = pointer.parent_pointer();
    set(pointer.to_string(), awkward[random() % awkward.size()]);
}

int GltfFile::append(const std::string& list, const std::string& json) {
    set("/" + list + "/-", json);
    return static_cast<int>(Json::parse(json_)[list].size()) - 1;
}

int GltfFile::addView(std::span<const std::byte> bytes) {
    const std::size_t offset = buffer_.size();
    buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    set("/buffers/0/byteLength", std::to_string(buffer_.size()));
    return append("bufferViews",
                  fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", offset, bytes.size()));
}

int GltfFile::addAccessor(std::span<const std::byte> bytes, int componentType, int components, bool normalized) {
    const std::size_t componentBytes = componentType < 5122 ? 1 : componentType < 5125 ? 2 : 4;
    const std::string type = components == 1 ? "SCALAR" : components == 16 ? "MAT4" : fmt::format("VEC{}", components);
    return append(
        "accessors",
        fmt::format(R"({{"bufferView": {}, "componentType": {}, "type": "{}", "count": {}, "normalized": {}}})",
                    addView(bytes), componentType, type, bytes.size() / componentBytes / components, normalized));
}

Path GltfFile::write() const {
    folder.write("Model data.bin", buffer_);
    return folder.write("model.gltf", json_);
}

Model GltfFile::read() const {
    Progress progress;
    return importModel(write(), progress);
}

Path GltfFile::writeGlb() const {
    std::string json = replaceAll(json_, R"(,"uri":"Model%20data.bin")", "");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::uint32_t value) { return std::string(asText(std::as_bytes(std::span(&value, 1)))); };
    return folder.write("model.glb", "glTF" + word(2) + word(28 + json.size() + buffer_.size()) + word(json.size()) +
                                         "JSON" + json + word(buffer_.size()) + std::string("BIN\0", 4) +
                                         std::string(asText(buffer_)));
}

}  // namespace tbn::test
