#include "renderer/base/text.hpp"
#include "tests/import/importing.hpp"
#include "tests/support/gltf_file.hpp"

#ifdef TBNLAB_HAS_DRACO
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#endif

namespace tbn::test {
namespace {

template <typename T>
Bytes bytesOf(std::initializer_list<T> values) {
    const auto bytes = std::as_bytes(std::span(values));
    return {bytes.begin(), bytes.end()};
}

TEST(Gltf, FlipsVOnceAndKeepsBothUvSetsAndTheFilesTangents) {
    GltfFile file;
    file.setAttribute("TEXCOORD_0", file.addFloats(2, {0, 1, 1, 1, 0, 0}));
    file.setAttribute("TEXCOORD_1", file.addFloats(2, {0.25, 0.25, 0, 0, 0, 0}));
    file.setAttribute("TANGENT", file.addFloats(4, {0, 1, 0, -1, 0, 0, 0, 1, 1, 0, 0, 1}));
    EXPECT_THAT(file.read().parts[0].mesh.tangents, IsEmpty()) << "they count only beside normals";

    file.setAttribute("NORMAL", file.addFloats(3, {0, 0, 1, 0, 0, 1, 0, 0, 1}));
    for (const Path& path : {file.write(), file.writeGlb()}) {
        const Model model = imported(path);
        const Mesh& mesh = model.parts.at(0).mesh;
        EXPECT_TRUE(model.prescribesConvention);
        EXPECT_THAT(mesh.uvs[0], ElementsAre(glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1)));
        EXPECT_TRUE(near(mesh.uvs[1].at(0), {0.25, 0.75}));
        EXPECT_THAT(mesh.tangents, ElementsAre(glm::vec4(0, 1, 0, -1), glm::vec4(0, 0, 0, 1), glm::vec4(1, 0, 0, 1)));
    }
}

TEST(Gltf, ReadsQuantisedInterleavedAndNormalisedAttributes) {
    GltfFile file;
    const int positions = file.addAccessor(bytesOf<std::int16_t>({-2, 0, 0, 9, 300, 0, 0, 9, 0, 7, 0, 9}), 5122, 3);
    file.set("/bufferViews/1/byteStride", "8").set("/accessors/1/count", "3").setAttribute("POSITION", positions);
    file.setAttribute("NORMAL",
                      file.addAccessor(bytesOf<std::int8_t>({0, 0, -128, 0, 0, 127, 0, 0, 127}), 5120, 3, true));
    file.setAttribute("TEXCOORD_0",
                      file.addAccessor(bytesOf<std::uint16_t>({65535, 13107, 0, 0, 0, 0}), 5123, 2, true));
    file.setAttribute("COLOR_0",
                      file.addAccessor(bytesOf<std::uint8_t>({255, 51, 0, 0, 0, 0, 0, 0, 0}), 5121, 3, true));
    const Mesh mesh = file.set("/extensionsRequired", R"(["KHR_mesh_quantization"])").read().parts.at(0).mesh;

    EXPECT_THAT(mesh.positions, ElementsAre(glm::vec3(-2, 0, 0), glm::vec3(300, 0, 0), glm::vec3(0, 7, 0)));
    EXPECT_TRUE(near(mesh.normals[0], {0, 0, -1}));
    EXPECT_TRUE(near(mesh.uvs[0].at(0), {1, 0.8}));
    EXPECT_TRUE(near(mesh.colors.at(0), {1, 0.2, 0, 1}));
}

TEST(Gltf, SparseValuesReplaceStoredOnesOrZeros) {
    GltfFile file;
    file.addView(bytesOf<std::uint8_t>({2}));
    file.addView(bytesOf<float>({0, 5, 0}));
    const std::string sparse =
        R"({"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}})";
    file.set("/accessors/0/sparse", sparse);
    EXPECT_THAT(file.read().parts[0].mesh.positions, ElementsAre(glm::vec3(0), glm::vec3(1, 0, 0), glm::vec3(0, 5, 0)));

    file.set("/accessors/0", R"({"componentType": 5126, "type": "VEC3", "count": 3, "sparse": )" + sparse + "}");
    EXPECT_TRUE(near(worldCorner(file.read().parts[0], 1), {0, 0, 0}));
    EXPECT_TRUE(near(worldCorner(file.read().parts[0], 2), {0, 5, 0}));
}

TEST(Gltf, StripsAndFansKeepTheirWinding) {
    GltfFile file;
    file.setAttribute("POSITION", file.addFloats(3, {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}));
    EXPECT_EQ(signedAndTotalArea(file.setInPrimitive("/mode", "5").read().parts[0].mesh), glm::dvec2(1));

    file.setInPrimitive("/indices", std::to_string(file.addAccessor(bytesOf<std::uint8_t>({0, 1, 3, 2}), 5121, 1)));
    EXPECT_EQ(signedAndTotalArea(file.setInPrimitive("/mode", "6").read().parts[0].mesh), glm::dvec2(1));
    EXPECT_THAT(refusal(file.setInPrimitive("/mode", "1").write()), HasSubstr("no triangles"));
}

TEST(Gltf, APrimitiveTakesOnlyItsOwnVerticesFromASharedAccessor) {
    GltfFile file;
    file.setAttribute("POSITION", file.addFloats(3, {9, 9, 9, 0, 0, 0, 8, 8, 8, 1, 0, 0, 0, 1, 0, 7, 7, 7}));
    file.setInPrimitive("/indices", std::to_string(file.addAccessor(bytesOf<std::uint16_t>({1, 3, 4}), 5123, 1)));
    EXPECT_THAT(file.read().parts[0].mesh.positions, ElementsAre(glm::vec3(0), glm::vec3(1, 0, 0), glm::vec3(0, 1, 0)));
}

TEST(Gltf, NodesThatShareAMeshAreInstancesPlacedInDouble) {
    GltfFile file;
    // The child is doubled along X and then turned a quarter about Z. The last node is in no scene.
    file.set("/nodes", R"([{"mesh": 0, "translation": [1000000.001, 0, 0], "children": [1]},
                           {"mesh": 0, "scale": [2, 1, 1], "rotation": [0, 0, 0.70710678, 0.70710678]},
                           {"mesh": 0, "matrix": [0,1,0,0, 0,0,1,0, 1,0,0,0, 4,5,6,1]},
                           {"mesh": 0}])");
    const Model model = file.set("/scenes/0/nodes", "[0, 2]").read();

    ASSERT_EQ(model.parts.size(), 1U);
    ASSERT_EQ(model.parts[0].worldFromObject.size(), 3U);
    EXPECT_EQ(model.parts[0].worldFromObject[1][3].x, 1000000.001);
    EXPECT_TRUE(near(worldCorner(model.parts[0], 1, 1), {1000000, 2, 0}));
    EXPECT_TRUE(near(worldCorner(model.parts[0], 1, 2), {4, 6, 6}));
}

TEST(Gltf, GpuInstancesStandInsideTheirNode) {
    GltfFile file;
    file.addFloats(3, {0, 0, 1, 0, 0, 2});
    file.addFloats(3, {1, 1, 1, 3, 3, 3});
    file.set("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes", R"({"TRANSLATION": 1, "SCALE": 2})");
    const Part part = file.set("/nodes/0/scale", "[10, 10, 10]").read().parts.at(0);

    ASSERT_EQ(part.worldFromObject.size(), 2U);
    EXPECT_TRUE(near(worldCorner(part, 1, 1), {30, 0, 20}));
}

TEST(Gltf, ASkinIsPosedByItsJointsAloneAfterMorphing) {
    GltfFile file;
    file.setInPrimitive("/targets/0/POSITION", std::to_string(file.addFloats(3, {0, 0, 0, 2, 0, 0, 0, 0, 0})));
    file.set("/meshes/0/weights", "[0.5]");
    EXPECT_TRUE(near(worldCorner(file.read().parts[0], 1), {2, 0, 0}));

    file.setAttribute("JOINTS_0",
                      file.addAccessor(bytesOf<std::uint8_t>({0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}), 5121, 4));
    file.setAttribute("WEIGHTS_0", file.addFloats(4, {1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0}));
    const int inverseBinds = file.addFloats(
        16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1});
    file.set("/skins/0", fmt::format(R"({{"joints": [1, 2], "inverseBindMatrices": {}}})", inverseBinds));
    // The second joint stands at x = 1 and is bent a quarter about Z. The whole skeleton is lifted along Z.
    file.set("/nodes", R"([{"mesh": 0, "skin": 0, "weights": [1], "translation": [50, 50, 50]},
                           {"translation": [0, 0, 3], "children": [2]},
                           {"translation": [1, 0, 0], "rotation": [0, 0, 0.70710678, 0.70710678]}])");
    const Part part = file.read().parts.at(0);
    EXPECT_TRUE(near(worldCorner(part, 0), {0, 0, 3}));
    EXPECT_TRUE(near(worldCorner(part, 1), {1, 2, 3}));
    EXPECT_TRUE(near(worldCorner(part, 2), {0, 0, 3})) << "halfway between (0, 1) and (0, -1)";
}

TEST(Gltf, TrianglesThatAreNotNumbersAreLeftOutWithAWarning) {
    GltfFile file;
    const float nan = std::numeric_limits<float>::quiet_NaN();
    file.setAttribute("POSITION", file.addFloats(3, {nan, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0}));
    file.setAttribute("TEXCOORD_0", file.addFloats(2, std::vector(12, nan)));
    const Model model = file.read();
    EXPECT_TRUE(isSound(model));
    EXPECT_EQ(model.parts[0].mesh.triangleCount(), 1U);
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("1 of its triangles")));
}

TEST(Gltf, ReadsDracoOrRefusesItByName) {
    GltfFile file;
    file.set("/extensionsRequired", R"(["KHR_draco_mesh_compression"])");
#ifdef TBNLAB_HAS_DRACO
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const std::array<glm::vec3, 3> corners = {{{0, 0, 0}, {4, 0, 0}, {0, 3, 0}}};
    builder.SetAttributeValuesForFace(builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32),
                                      draco::FaceIndex(0), corners.data(), &corners[1], &corners[2]);
    draco::EncoderBuffer encoded;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());
    file.addView(std::as_bytes(std::span(*encoded.buffer())));
    file.set("/accessors", R"([{"componentType": 5126, "type": "VEC3", "count": 3},
                               {"componentType": 5123, "type": "SCALAR", "count": 3}])");
    file.setInPrimitive("/indices", "1");
    file.setInPrimitive("/extensions/KHR_draco_mesh_compression",
                        R"({"bufferView": 1, "attributes": {"POSITION": 0}})");
    EXPECT_EQ(signedAndTotalArea(file.read().parts.at(0).mesh), glm::dvec2(6));
    EXPECT_THAT(refusal(file.set("/bufferViews/1/byteLength", "20").write()), HasSubstr("Draco"));
#else
    EXPECT_THAT(refusal(file.write()), HasSubstr("KHR_draco_mesh_compression"));
#endif
}

TEST(Gltf, FindsItsBufferDespiteAByteOrderMarkCaseAndBackslashes) {
    GltfFile file;
    const Path path = file.set("/buffers/0/uri", R"(".\\MODEL%20Data.BIN")").write();
    file.folder.write("model.gltf", "\xEF\xBB\xBF" + std::string(asText(readFile(path))));
    EXPECT_THAT(imported(path).companions, ElementsAre(file.folder / "Model data.bin"));

    // Nine floats: the second corner is (2, 0, 0) and the third (0, 2, 0).
    file.set("/buffers/0/uri", R"("data:any/type;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAA")");
    EXPECT_EQ(signedAndTotalArea(file.read().parts.at(0).mesh), glm::dvec2(2));
}

TEST(Gltf, NamesWhatIsWrongWithABadFile) {
    const auto refusalWith = [](const std::string& pointer, const std::string& json) {
        GltfFile file;
        return refusal(file.set(pointer, json).write());
    };
    EXPECT_THAT(refusalWith("/extensionsRequired", R"(["EXT_meshopt_compression"])"),
                HasSubstr("EXT_meshopt_compression"));
    EXPECT_THAT(refusalWith("/buffers/0/uri", R"("gone.bin")"), HasSubstr("gone.bin"));
    EXPECT_THAT(refusalWith("/buffers/0/byteLength", "400"), HasSubstr("cut short"));
    EXPECT_THAT(refusalWith("/accessors/0/count", "1000000"), HasSubstr("past the end of buffer view 0"));
    EXPECT_THAT(refusalWith("/accessors/0/bufferView", "1"), HasSubstr("buffer view 1"));
    EXPECT_THAT(refusalWith("/accessors/0", R"({"componentType": 5126, "type": "VEC3", "count": 200000000})"),
                HasSubstr("more elements than the file could hold"));
    EXPECT_THAT(refusalWith("/bufferViews/0/byteOffset", "18446744073709551612"),
                HasSubstr("past the end of its buffer"));
    EXPECT_THAT(refusalWith("/nodes/0/children", "[0]"), HasSubstr("its own ancestor"));
    EXPECT_THAT(refusalWith("/nodes", R"([{"children": [1, 1]}, {"mesh": 0}])"), HasSubstr("two parents"));
    EXPECT_THAT(refusalWith("/nodes/0/mesh", "4"), HasSubstr("mesh 4"));

    const TempFolder folder;
    const std::string nested = std::string(100'000, '[') + std::string(100'000, ']');
    EXPECT_THAT(refusal(folder.write("deep.gltf", R"({"asset": {"version": "2.0"}, "extras": )" + nested + "}")),
                HasSubstr("nested"));
}

TEST(Gltf, RefusesDepthAndInstancesPastTheLimits) {
    GltfFile file;
    const auto chain = [&](int depth) {
        std::string nodes = "[";
        for (int i = 1; i < depth; ++i) nodes += fmt::format(R"({{"children": [{}]}},)", i);
        return file.set("/nodes", nodes + R"({"mesh": 0}])").write();
    };
    EXPECT_TRUE(isSound(imported(chain(limits::nodeDepth))));
    EXPECT_THAT(refusal(chain(limits::nodeDepth + 1)), HasSubstr("limit of 1000 levels"));

    const std::string node = R"({"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 1}}}})";
    file.set("/accessors/1", R"({"componentType": 5126, "type": "VEC3", "count": 1000000})");
    file.set("/nodes", "[" + join(std::vector(5, node), ",") + "]").set("/scenes/0/nodes", "[0, 1, 2, 3, 4]");
    EXPECT_THAT(refusal(file.write()), HasSubstr("4 million mesh instances"));
    EXPECT_THAT(refusal(file.setAttribute("POSITION", 1).write()), HasSubstr("100 million triangles"));
}

TEST(Gltf, AnyOneChangedValueGivesASoundModelOrAnError) {
    GltfFile original;
    original.setInPrimitive("/indices",
                            std::to_string(original.addAccessor(bytesOf<std::uint8_t>({0, 1, 2}), 5121, 1)));
    original.addFloats(4, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    original.setAttribute("JOINTS_0", 2).setAttribute("WEIGHTS_0", 2).setAttribute("NORMAL", 0);
    original.setInPrimitive("/targets", R"([{"POSITION": 0}])").setInPrimitive("/material", "0");
    original.set("/accessors/0/sparse", R"({"count": 3, "values": {"bufferView": 0, "byteOffset": 0},
                                            "indices": {"bufferView": 1, "byteOffset": 0, "componentType": 5121}})");
    original.set("/nodes", R"([{"mesh": 0, "skin": 0, "weights": [1], "children": [1]}, {"mesh": 0, "extensions":
                                {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}])");
    original.set("/skins", R"([{"joints": [1]}])").set("/samplers", R"([{"wrapS": 33071}])");
    original.set("/images", R"([{"bufferView": 0}])").set("/textures", R"([{"source": 0, "sampler": 0}])");
    original.set("/materials", R"([{"emissiveFactor": [1, 0, 0], "normalTexture": {"index": 0, "texCoord": 1,
                                    "extensions": {"KHR_texture_transform": {"scale": [1, 2]}}}}])");
    ASSERT_TRUE(isSound(original.read()));
    const std::string json(asText(readFile(original.write())));

    int refused = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        original.set("", json).mutate(seed);
        const std::string error = errorOf([&] { EXPECT_TRUE(isSound(original.read())) << seed; });
        refused += error.find("model.gltf: ") != std::string::npos ? 1 : 0;
    }
    EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace tbn::test
