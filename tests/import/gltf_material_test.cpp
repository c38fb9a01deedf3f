#include "renderer/image/codecs.hpp"
#include "tests/import/importing.hpp"
#include "tests/support/gltf_file.hpp"

namespace tbn::test {
namespace {

class GltfMaterial : public testing::Test {
protected:
    GltfMaterial() {
        file.folder.write("maps/My Map.png", "never decoded");
        file.set("/images", R"([{"uri": "Maps/my%20map.png"}])").set("/textures", R"([{"source": 0}])");
    }

    Material read(const std::string& material) {
        model = file.set("/materials/0", material).setInPrimitive("/material", "0").read();
        return model.materials.at(model.parts.at(0).material);
    }

    GltfFile file;
    Model model;
};

TEST_F(GltfMaterial, KeepsFactorsModesAndChannels) {
    file.set("/samplers", R"([{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}])").set("/textures/0/sampler", "0");
    const Material material = read(R"({
        "pbrMetallicRoughness": {"baseColorFactor": [0.1, 0.2, 0.3, 0.4], "roughnessFactor": 0.25,
                                 "metallicRoughnessTexture": {"index": 0}},
        "normalTexture": {"index": 0, "texCoord": 1, "scale": -2}, "occlusionTexture": {"index": 0, "strength": 0.5},
        "emissiveFactor": [1, 0.5, 0], "alphaMode": "MASK", "alphaCutoff": 0.75, "doubleSided": true,
        "extensions": {"KHR_materials_unlit": {}, "KHR_materials_emissive_strength": {"emissiveStrength": 4}}})");

    EXPECT_TRUE(near(material.baseColor, {0.1, 0.2, 0.3, 0.4}));
    EXPECT_TRUE(near(material.emission, {4, 2, 0}));
    EXPECT_TRUE(near({material.metallic, material.roughness, material.normalScale, material.occlusionStrength},
                     glm::vec4(1, 0.25, -2, 0.5)));
    EXPECT_TRUE(material.doubleSided && material.unlit && material.alphaMode == AlphaMode::Mask);
    EXPECT_EQ(material.alphaCutoff, 0.75f);
    EXPECT_EQ(material.normalUvSet(), 1);
    EXPECT_EQ(material.texture(Slot::Occlusion), (TextureUse{.wrap = {Wrap::Clamp, Wrap::Mirror}, .nearest = true}));
    EXPECT_EQ(material.texture(Slot::Roughness).value().channel, 1);
    EXPECT_EQ(material.texture(Slot::Metallic).value().channel, 2);
    ASSERT_EQ(model.images.size(), 1U);
    EXPECT_EQ(model.images[0].path, file.folder / "maps/My Map.png");
}

TEST_F(GltfMaterial, ATextureTransformActsOnUvsThatStartAtTheBottom) {
    const Material material = read(R"({"normalTexture": {"index": 0, "extensions": {"KHR_texture_transform":
        {"offset": [0.1, 0.2], "rotation": 1.57079633, "scale": [2, 3], "texCoord": 1}}}})");
    const TextureUse use = material.texture(Slot::Normal).value();

    // From the top, (0.5, 0.25) is scaled to (1, 0.75), turned to (0.75, -1) and moved to (0.85, -0.8).
    EXPECT_TRUE(near(use.textureFromUv * glm::vec3(0.5, 1 - 0.25, 1), {0.85, 1 + 0.8, 1}));
    EXPECT_EQ(use.uvSet, 1);
}

TEST_F(GltfMaterial, AnImageThatOnlyAnExtensionNamesIsNotLost) {
    const Bytes encoded(7, std::byte{42});
    file.set("/images/1", fmt::format(R"({{"bufferView": {}, "name": "wall"}})", file.addView(encoded)));
    for (const std::string name : {"EXT_texture_webp", "KHR_texture_basisu"}) {
        file.set("/extensionsRequired", "[\"" + name + "\"]").set("/textures/0", "{}");
        file.set("/textures/0/extensions/" + name + "/source", "1");
        read(R"({"emissiveTexture": {"index": 0}})");
        ASSERT_TRUE(model.images.at(0).embedded);
        EXPECT_EQ(*model.images[0].embedded, encoded);
        EXPECT_THAT(errorOf([&] { return loadImage(model.images[0]); }), HasSubstr("wall"));
    }
}

TEST_F(GltfMaterial, WarnsOfWhatItCannotDraw) {
    file.set("/extensionsUsed", R"(["KHR_materials_unlit", "KHR_materials_transmission"])");
    EXPECT_EQ(read(R"({"normalTexture": {"index": 0, "texCoord": 2}})").normalUvSet(), 0);
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("without KHR_materials_transmission."), HasSubstr("UV set 2")));
}

TEST_F(GltfMaterial, SpecularGlossinessBecomesMetallicRoughness) {
    const auto readOlder = [&](const std::string& fields) {
        return read(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {)" + fields + "}}}");
    };
    const Material gold =
        readOlder(R"("diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.8, 0.3], "glossinessFactor": 0.75)");
    EXPECT_TRUE(near(gold.baseColor, {1, 0.8, 0.3, 1}));
    EXPECT_TRUE(near({gold.metallic, gold.roughness}, glm::vec2(1, 0.25)));

    const Material plastic = readOlder(R"("diffuseFactor": [0.5, 0, 0, 1], "specularFactor": [0.04, 0.04, 0.04])");
    EXPECT_TRUE(near(plastic.baseColor, {0.5, 0, 0, 1}));
    EXPECT_NEAR(plastic.metallic, 0, 1e-4);

    // A white mirror beside a rough surface that reflects nothing.
    Image map(2, 1, 4, Depth::U8);
    map.setPixel(0, 0, {1, 1, 1, 1});
    map.setPixel(1, 0, {0, 0, 0, 0.2});
    file.folder.write("maps/My Map.png", encodePng(map));
    const Material mapped = readOlder(R"("specularGlossinessTexture": {"index": 0})");
    const auto sample = [&](Slot slot, int x) {
        const TextureUse use = mapped.texture(slot).value();
        return loadImage(model.images.at(use.image)).pixel(x, 0)[use.channel];
    };
    EXPECT_TRUE(near({sample(Slot::Metallic, 0), sample(Slot::Roughness, 0)}, glm::vec2(1, 0)));
    EXPECT_TRUE(near({sample(Slot::Metallic, 1), sample(Slot::Roughness, 1)}, glm::vec2(0, 0.8)));
}

}  // namespace
}  // namespace tbn::test
