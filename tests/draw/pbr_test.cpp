#include <numbers>

#include "renderer/scene/catalog.hpp"
#include "tests/draw/props.hpp"
#include "tests/draw/studio.hpp"

namespace tbn::test {
namespace {

using glm::dvec3;
using std::numbers::pi;

class Pbr : public Studio {
protected:
    Scene sceneWith(dvec3 color, double metallic, double roughness, const std::vector<std::string>& assignments) {
        prop.set("/materials/0/pbrMetallicRoughness",
                 fmt::format(R"({{"baseColorFactor": [{}, {}, {}, 1], "metallicFactor": {}, "roughnessFactor": {}}})",
                             color.r, color.g, color.b, metallic, roughness));
        stage = {};
        return sceneOf(prop.write(), "pbr", assignments);
    }

    Prop prop;
};

/// Appendix B.3.5 of the glTF 2.0 specification, in its own terms.
dvec3 specificationBrdf(dvec3 baseColor, double metallic, double roughness, dvec3 n, dvec3 l, dvec3 v) {
    const dvec3 h = glm::normalize(l + v);
    const double a2 = std::pow(roughness, 4);
    const double nl = glm::dot(n, l);
    const double nv = glm::dot(n, v);
    const double d = a2 / (pi * std::pow(std::pow(glm::dot(n, h), 2) * (a2 - 1) + 1, 2));
    const double visibility = 1 / (nl + std::sqrt(a2 + (1 - a2) * nl * nl)) / (nv + std::sqrt(a2 + (1 - a2) * nv * nv));
    const double grazing = std::pow(1 - glm::dot(v, h), 5);
    const dvec3 metal = d * visibility * (baseColor + (1.0 - baseColor) * grazing);
    return glm::mix(glm::mix(baseColor / pi, dvec3(d * visibility), 0.04 + 0.96 * grazing), metal, metallic);
}

TEST_F(Pbr, SunlightFollowsTheSpecificationsBrdf) {
    // Seen head on, the separable and the height-correlated masking terms are equal.
    const dvec3 color(0.9, 0.5, 0.1);
    for (const double metallic : {0.0, 0.4, 1.0}) {
        for (const double roughness : {0.2, 0.6, 1.0}) {
            const Scene scene = sceneWith(color, metallic, roughness, {"light.direction=0,3,4", "light.color=1"});
            const dvec3 brdf = specificationBrdf(color, metallic, roughness, {0, 0, 1}, {0, 0.6, 0.8}, {0, 0, 1});
            EXPECT_TRUE(near(reading(probe(scene), "sunlight"), pi * brdf * 0.8)) << metallic << " " << roughness;
        }
    }
}

TEST_F(Pbr, AWhiteSurfaceVanishesInAWhiteFurnace) {
    const Path furnace = writeSky(prop.folder, [](dvec3) { return dvec3(0.5); });
    for (const double metallic : {0.0, 1.0}) {
        for (const double roughness : {0.0, 0.5, 1.0}) {
            for (const char* turn : {"model.rotation=0,0,0", "model.rotation=0,80,0"}) {
                Scene scene = sceneWith(dvec3(1), metallic, roughness, {"light.color=0", turn});
                scene.environment = furnace;
                EXPECT_TRUE(near(reading(probe(scene), "radiance"), dvec3(0.5), 0.005)) << metallic << " " << roughness;
                const Image picture = render(scene);
                EXPECT_TRUE(near(picture.pixel(middle.x, middle.y), picture.pixel(0, 0), 1.5 / 255));
            }
        }
    }
}

TEST_F(Pbr, ToneMappingKeepsMidColoursAndBendsBrightOnes) {
    prop.set("/materials/0/extensions", R"({"KHR_materials_emissive_strength": {"emissiveStrength": 2}})")
        .set("/materials/0/emissiveFactor", "[0.25, 0.15, 0.1]");
    Scene scene = sceneWith(dvec3(0), 0, 1, {"light.color=0"});
    scene.environment = writeSky(prop.folder, [](dvec3) { return dvec3(0); });
    EXPECT_TRUE(near(reading(probe(scene), "color"), encodeSrgb(dvec3(0.46, 0.26, 0.16))));
    // At two stops up the peak is 1.96, which bends to 1 - 0.24^2 / (1.96 + 0.24 - 0.76).
    EXPECT_NEAR(reading(probe(with(scene, {"exposure=2"})), "color").r, encodeSrgb(0.96), 1e-3);
}

TEST_F(Pbr, AnUnlitMaterialShowsItsOwnColour) {
    prop.set("/materials/0/extensions", R"({"KHR_materials_unlit": {}})");
    EXPECT_TRUE(near(reading(probe(sceneWith({1, 0.5, 0.1}, 0, 1, {})), "color"), encodeSrgb({1, 0.5, 0.1})));
}

TEST_F(Pbr, OnePackedMapGivesOcclusionRoughnessAndMetalness) {
    const Image packed = paintImage({4, 4}, [](glm::dvec2) { return glm::vec4(0.2, 0.6, 0.8, 1); });
    prop.texture("/occlusionTexture", packed, R"("strength": 0.5)")
        .set("/materials/0/pbrMetallicRoughness",
             R"({"metallicRoughnessTexture": {"index": 0}, "metallicFactor": 0.5})");
    const Probe probed = probe(sceneOf(prop.write(), "pbr"));
    EXPECT_NEAR(reading(probed, "occlusion").x, 0.6, 1e-3);
    EXPECT_NEAR(reading(probed, "roughness").x, 0.6, 1e-3);
    EXPECT_NEAR(reading(probed, "metallic").x, 0.4, 1e-3);
}

}  // namespace
}  // namespace tbn::test
