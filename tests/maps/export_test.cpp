#include <cstdlib>

#include <glm/gtc/matrix_transform.hpp>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "renderer/image/codecs.hpp"
#include "renderer/import/gltf_accessor.hpp"
#include "renderer/import/import.hpp"
#include "renderer/maps/convert.hpp"
#include "tests/geometry/shapes.hpp"
#include "tests/maps/surfaces.hpp"

namespace tbn::test {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::IsEmpty;

// Two joined quads with mirrored UVs, so that tangents split two vertices, and much that tinygltf would not write back.
constexpr const char* richGltf = R"({
  "asset": {"version": "2.0", "minVersion": "2.0", "copyright": "Someone"},
  "extensionsUsed": ["VENDOR_thing"], "extensions": {"VENDOR_thing": {"accessor": 3, "empty": {}}},
  "extras": {"id": 12345678901, "nothing": null, "list": []},
  "scene": 0, "scenes": [{"nodes": [0, 1, 2]}, {}],
  "nodes": [{"mesh": 0}, {"camera": 0}, {}],
  "cameras": [{"type": "perspective", "perspective": {"yfov": 1.0, "znear": 0.1}}],
  "samplers": [{"name": "Plain"}], "textures": [{"source": 0, "sampler": 0}],
  "images": [{"uri": "my%20map.png", "name": "Map"}],
  "materials": [{"normalTexture": {"index": 0, "scale": 0.5}, "extensions": {"VENDOR_thing": {}}}],
  "meshes": [{"weights": [0.0], "extras": {"targetNames": ["Bulge"], "none": null}, "primitives": [{
    "attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "_LABEL": 3}, "indices": 4, "material": 0,
    "targets": [{"POSITION": 0}], "extensions": {"VENDOR_thing": {"list": []}}}]}],
  "accessors": [
    {"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]},
    {"bufferView": 1, "componentType": 5126, "count": 6, "type": "VEC3"},
    {"bufferView": 2, "componentType": 5126, "count": 6, "type": "VEC2"},
    {"bufferView": 3, "componentType": 5121, "normalized": true, "count": 6, "type": "SCALAR", "name": "Labels"},
    {"bufferView": 4, "componentType": 5125, "count": 12, "type": "SCALAR"}],
  "bufferViews": [{"buffer": 0, "byteLength": 72}, {"buffer": 0, "byteOffset": 72, "byteLength": 72},
    {"buffer": 0, "byteOffset": 144, "byteLength": 48},
    {"buffer": 0, "byteOffset": 192, "byteLength": 24, "byteStride": 4},
    {"buffer": 0, "byteOffset": 216, "byteLength": 48}],
  "buffers": [{"uri": "data.bin", "byteLength": 264}]})";

class Export : public testing::Test {
protected:
    Path writeRichGltf() const {
        Mesh mesh = withMirroredUvs(makeQuad({2, 1}));
        for (glm::vec2& uv : mesh.uvs[0]) uv.y = 1 - uv.y;
        Bytes data;
        const auto add = [&](const auto& values) {
            std::ranges::copy(std::as_bytes(std::span(values)), std::back_inserter(data));
        };
        add(mesh.positions);
        add(mesh.normals);
        add(mesh.uvs[0]);
        add(std::array{0, 51, 102, 153, 204, 255});
        add(mesh.indices);
        folder_.write("data.bin", data);
        folder_.write("my map.png", encodePng(greenFlipped(normalMapOf(dome))));
        return folder_.write("rich.gltf", richGltf);
    }

    Path writeObj() const {
        const auto grey = [](float level) {
            return encodePng(greyMapOf([=](glm::vec2) { return level; }, 4, Depth::U8));
        };
        folder_.write("rough.png", grey(0.2f));
        folder_.write("metal.png", grey(0.4f));
        folder_.write("alpha.png", grey(0.6f));
        folder_.write("color.png", grey(0.8f));
        folder_.write("normal.png", encodePng(greenFlipped(normalMapOf(dome))));
        folder_.write("quad.mtl",
                      "newmtl caf\xE9\nmap_Kd -s 2 3 1 -o 0.25 0.5 0 color.png\nmap_d alpha.png\nmap_Pr rough.png\n"
                      "map_Pm metal.png\nmap_Ke absent.png\nmap_Bump -bm 0.5 normal.png\n");
        return folder_.write("quad.obj",
                             "mtllib quad.mtl\nusemtl caf\xE9\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                             "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    }

    Path writeSheared() const {
        Model model = modelOf(makeQuad(), normalMapOf(dome));
        model.parts[0].worldFromObject = {glm::dmat4(1), glm::translate(glm::dmat4(1), {5, 0, 0})};
        model.parts[0].worldFromObject[1][0] = {-1, 1, 0, 0};
        return writeGlb(folder_, "sheared.glb", model);
    }

    Path convert(const Path& input, const ConvertOptions& options) {
        conversion_ = convertFile(input, folder_ / "out.glb", options, progress_);
        return folder_ / "out.glb";
    }

    TempFolder folder_;
    Progress progress_;
    Conversion conversion_;
};

TEST_F(Export, AGltfKeepsAllThatWasNotToChange) {
    const GltfDocument written = readGltf(convert(writeRichGltf(), {})).value();
    const Json before = Json::parse(richGltf);
    const Json after = Json::parse(gltfJsonText(written));
    for (const char* kept :
         {"/asset", "/extensionsUsed", "/extensions", "/extras", "/scenes", "/nodes", "/cameras", "/samplers",
          "/textures", "/materials", "/images/0/name", "/meshes/0/weights", "/meshes/0/extras",
          "/meshes/0/primitives/0/extensions", "/accessors/3/name", "/accessors/3/componentType"}) {
        EXPECT_EQ(after.at(Json::json_pointer(kept)), before.at(Json::json_pointer(kept))) << kept;
    }
    EXPECT_EQ(written.viewBytes(written.gltf.images.at(0).bufferView), readFile(folder_ / "my map.png"));
}

TEST_F(Export, SplitVerticesCarryEveryAttributeAndMorphTarget) {
    const GltfDocument written = readGltf(convert(writeRichGltf(), {})).value();
    const tinygltf::Primitive& primitive = written.gltf.meshes.at(0).primitives.at(0);
    const auto positions = readAccessor<glm::vec3>(written, primitive.attributes.at("POSITION"));
    const auto labels = readAccessor<float>(written, primitive.attributes.at("_LABEL"));
    const auto tangents = readAccessor<glm::vec4>(written, primitive.attributes.at("TANGENT"));
    ASSERT_EQ(positions.size(), 8U);
    EXPECT_EQ(readAccessor<glm::vec3>(written, primitive.targets.at(0).at("POSITION")), positions);
    const std::vector<std::uint32_t> indices = readIndices(written, primitive.indices);
    for (std::size_t corner = 0; corner < 12; ++corner) {
        const std::uint32_t vertex = indices.at(corner);
        const float side = corner < 6 ? 1 : -1;
        EXPECT_LT(glm::distance(tangents[vertex], glm::vec4(side, 0, 0, side)), 1e-5f);
        EXPECT_NEAR(labels[vertex], (positions[vertex].x + 1 + 1.5f * (positions[vertex].y + 1)) / 5, 1e-6);
    }
}

TEST_F(Export, AFixMendsTheMapInsideAndLeavesTheInputAlone) {
    const Model model = importModel(convert(writeRichGltf(), {.fix = true}), progress_);
    EXPECT_THAT(codesOf(conversion_.remaining), IsEmpty());
    EXPECT_TRUE(loadImage(model.images.at(0)) == normalMapOf(dome));
    EXPECT_TRUE(readImage(folder_ / "my map.png") == greenFlipped(normalMapOf(dome)));
}

TEST_F(Export, AnotherFormatsMaterialIsPackedAsGltfWantsIt) {
    const Material before = importModel(writeObj(), progress_).materials.at(0);
    const Model model = importModel(convert(writeObj(), {}), progress_);
    const Material& material = model.materials.at(0);
    const auto texelOf = [&](Slot slot) {
        return loadImage(model.images.at(material.texture(slot).value().image)).pixel(0, 0);
    };
    EXPECT_EQ(texelOf(Slot::BaseColor), glm::vec4(0.8f, 0.8f, 0.8f, 0.6f));
    EXPECT_EQ(texelOf(Slot::Roughness), glm::vec4(1, 0.2f, 0.4f, 1));
    EXPECT_EQ(material.normalScale, 0.5f);
    EXPECT_EQ(material.texture(Slot::BaseColor)->textureFromUv, before.texture(Slot::BaseColor)->textureFromUv);
    EXPECT_TRUE(loadImage(model.images.at(material.texture(Slot::Normal)->image)) == normalMapOf(dome));
    EXPECT_THAT(conversion_.changes, ElementsAre(testing::HasSubstr("flipped green")));
    EXPECT_THAT(conversion_.warnings, testing::Contains(testing::HasSubstr("absent.png")));
}

TEST_F(Export, AShearedMirroredInstanceStandsWhereItStood) {
    const Part part = importModel(writeSheared(), progress_).parts.at(1);
    EXPECT_EQ(part.worldFromObject.at(0) * glm::dvec4(part.mesh.positions.at(3), 1), glm::dvec4(4, 2, 0, 1));
    EXPECT_GT(areaNormal(atCorners(part.mesh, part.mesh.positions, 0)).z, 0);
    EXPECT_EQ(part.mesh.tangents.at(0).w, -1);
}

TEST_F(Export, KhronosValidatorFindsNoError) {
    const char* modules = std::getenv("TBNLAB_NODE_MODULES");
    if (modules == nullptr) GTEST_SKIP() << "needs npm's gltf-validator";
    std::vector<Path> inputs{writeRichGltf(), writeObj(), writeSheared()};
    if (!sampleData().empty()) {
        for (const Path& path : std::filesystem::recursive_directory_iterator(sampleData() / "models")) {
            // A build without Draco refuses one of them.
            if (hasModelExtension(path) && errorOf([&] { return importModel(path, progress_); }) == "no error")
                inputs.push_back(path);
        }
    }
    for (const Path& input : inputs) {
        const Path output = convert(input, {.fix = true});
        const Outcome outcome = run({"node", sourceFolder() / "tests/maps/validate_gltf.js", modules, output});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.out, "") << input;
        EXPECT_FALSE(Report{.findings = conversion_.remaining}.fixable()) << input;
    }
}

}  // namespace
}  // namespace tbn::test
