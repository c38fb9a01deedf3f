#include <glm/gtc/matrix_transform.hpp>

#include "renderer/image/codecs.hpp"
#include "tests/draw/props.hpp"
#include "tests/draw/studio.hpp"

namespace tbn::test {
namespace {

using glm::dvec3;
using Techniques = Studio;

constexpr double level = 1.0 / 255;
const std::vector<std::string> lighting{"light.direction=0,3,4", "light.color=0.5", "ambient=0.1"};

dvec3 middleOf(const Image& picture) {
    return picture.pixel(middle.x, middle.y);
}

/// It tells the direction that it was read in.
dvec3 directionSky(dvec3 direction) {
    return direction / 2.0 + 0.5;
}

TEST_F(Techniques, BothSpacesGiveHalfLambertWithABlinnHighlight) {
    Prop prop;
    prop.normalMap(uniformMap({0.6, 0, 0.8}))
        .set("/materials/0/pbrMetallicRoughness/baseColorFactor", "[1, 0.5, 0, 1]");
    // n = (0.6, 0, 0.8), l = (0, 0.6, 0.8) and v = (0, 0, 1), so n.l = 0.64, and h = (0, 1, 3) / sqrt(10).
    const double highlight = 0.8 * 0.8 * 9 / 10;
    const dvec3 linear = 0.1 + 0.5 * (dvec3(1, 0.5, 0) * (0.5 * 0.64 + 0.5) + highlight);
    for (const char* technique : {"tangent-space", "world-space"}) {
        const Scene scene = with(sceneOf(prop.write(), technique, lighting), {"gloss=2"});
        EXPECT_TRUE(near(middleOf(render(scene)), encodeSrgb(linear), level)) << technique;
        EXPECT_TRUE(near(middleOf(render(with(scene, {"color_space=gamma"}))), linear, level)) << technique;
    }
}

TEST_F(Techniques, BumpScaleIsFollowedByTheChosenDecoding) {
    Prop prop;
    const Scene scene = sceneOf(prop.normalMap(uniformMap({0.28, 0, 0.96})).write(), "tangent-space", {"bump_scale=2"});
    const auto decoded = [&](const std::string& how) {
        return reading(probe(with(scene, {"normal_decode=" + how})), "mapped_normal_tangent");
    };
    EXPECT_TRUE(near(decoded("unnormalized"), {0.56, 0, 0.96}));
    EXPECT_TRUE(near(decoded("normalize"), glm::normalize(dvec3(0.56, 0, 0.96))));
    EXPECT_TRUE(near(decoded("rebuild-z"), {0.56, 0, std::sqrt(1 - 0.56 * 0.56)}));
}

TEST_F(Techniques, MatrixLayoutIsAPureColourOnlyWhenTransposed) {
    Mesh quad = makeQuad();
    quad.tangents.assign(4, {0.8, 0.6, 0, 1});  // So b = (-0.6, 0.8, 0).
    const Prop prop(quad);
    const Scene scene = sceneOf(prop.write(), "matrix-layout");
    EXPECT_TRUE(near(middleOf(render(scene)), {1, 0, 0}, level));
    EXPECT_TRUE(near(middleOf(render(with(scene, {"axis=bitangent"}))), {0, 1, 0}, level));
    EXPECT_TRUE(near(middleOf(render(with(scene, {"axis=normal"}))), {0, 0, 1}, level));
    // 0.8 t + 0.6 b
    EXPECT_TRUE(near(middleOf(render(with(scene, {"tbn=column-major"}))), {0.28, 0.96, 0}, level));
}

TEST_F(Techniques, LambertAddsTheSunAPointLightAndTheSky) {
    const Prop prop;
    Scene scene = sceneOf(prop.write(), "lambert",
                          {"light.direction=0,3,4", "light.color=0.25", "point2.position=0,0,1", "point2.color=0.4,0,0",
                           "point2.range=5"});
    scene.environment = writeSky(prop.folder, [](dvec3 d) { return dvec3(0.3 + 0.3 * d.z); });
    // A radiance of a + b z gives an irradiance over pi of a + 2 b / 3.
    const dvec3 sunAndSky(0.25 * 0.8 + 0.5);
    EXPECT_TRUE(near(middleOf(render(scene)), encodeSrgb(sunAndSky + dvec3(0.4 / 2, 0, 0)), level));
    // Each corner is sqrt(3) from the light.
    EXPECT_TRUE(near(middleOf(render(with(scene, {"secondary_lights=per-vertex"}))),
                     encodeSrgb(sunAndSky + dvec3(0.4 / std::sqrt(3) / 4, 0, 0)), level));
}

TEST_F(Techniques, AShadowFallsWhereTheSunIsBlockedAndFollowsAlpha) {
    Prop prop;
    prop.set("/nodes/1", R"({"mesh": 1, "translation": [0.5, 0, 1], "scale": [0.3, 0.3, 0.3]})")
        .set("/scenes/0/nodes", "[0, 1]")
        .set("/meshes/1", R"({"primitives": [{"attributes": {"POSITION": 1}, "indices": 4, "material": 1}]})");
    const auto sunAt = [&](const std::string& mode, double alpha, double x) {
        prop.set("/materials/1",
                 fmt::format(R"({{"alphaMode": "{}", "pbrMetallicRoughness": {{"baseColorFactor": [1, 1, 1, {}]}}}})",
                             mode, alpha));
        stage = {};
        return reading(probeAt(sceneOf(prop.write(), "lambert", {"light.direction=1,0,1"}), {x, 0, 0}), "shadow").x;
    };
    EXPECT_EQ(sunAt("OPAQUE", 0.1, -0.5), 0);
    EXPECT_EQ(sunAt("OPAQUE", 0.1, -0.23), 0);
    EXPECT_EQ(sunAt("OPAQUE", 0.1, -0.17), 1);
    EXPECT_EQ(sunAt("MASK", 0.4, -0.5), 1);
    EXPECT_EQ(sunAt("MASK", 0.6, -0.5), 0);
    EXPECT_NEAR(sunAt("BLEND", 0.5, -0.5), 0.5, 0.05);
}

TEST_F(Techniques, RaysAreMirroredAndBentBySnellsLaw) {
    const Prop prop;
    const auto seen = [&](const char* technique, const std::string& assignment) {
        // The normal is (sin 60, 0, cos 60).
        Scene scene = sceneOf(prop.write(), technique,
                              {"model.rotation=0,60,0", "model.scale=0.1", "ambient=0", "light.color=0", assignment});
        scene.environment = writeSky(prop.folder, directionSky);
        return middleOf(render(scene));
    };
    const double sine = std::sqrt(3) / 2;
    const dvec3 mirrored = directionSky({sine, 0, -0.5});
    const double bend = glm::radians(60.0) - std::asin(0.5 * sine);
    for (const char* ray : {"ray=per-vertex", "ray=per-pixel"}) {
        EXPECT_TRUE(near(seen("reflection", ray), encodeSrgb(mirrored), 2 * level));
        EXPECT_TRUE(
            near(seen("refraction", ray), encodeSrgb(directionSky({-std::sin(bend), 0, -std::cos(bend)})), 2 * level));
    }
    EXPECT_TRUE(near(seen("fresnel", "fresnel_scale=0.2"), encodeSrgb(mirrored * (0.2 + 0.8 / 32)), 2 * level));
}

TEST_F(Techniques, TheProbeMatchesTheFormulasOnATurnedScaledMirroredQuad) {
    Mesh quad = makeQuad();
    for (glm::vec2& uv : quad.uvs[0]) uv.x = 1 - uv.x;
    const dvec3 m = glm::normalize(dvec3(0.3, -0.4, 0.8));
    Prop prop(quad);
    Scene scene = sceneOf(prop.normalMap(uniformMap(m)).write(), "tangent-space",
                          {"model.scale=2,0.7,3", "model.rotation=20,30,40", "light.direction=1,2,2", "gloss=4"});
    scene.panes.push_back({"world-space"});
    scene.resolution.x *= 2;
    scene = with(scene, {"labels=none"});

    const auto turn = [](double degrees, dvec3 axis) {
        return glm::dmat3(glm::rotate(glm::dmat4(1), glm::radians(degrees), axis));
    };
    const glm::dmat3 rotation = turn(40, {0, 0, 1}) * turn(30, {0, 1, 0}) * turn(20, {1, 0, 0});
    const glm::dmat3 frame(-rotation[0], rotation[1], rotation[2]);
    const glm::ivec2 pixel(74, 57);
    const dvec3 ray(glm::dvec2(10, 7) / (side / 2.0) * std::tan(glm::radians(15.0)), -1);
    const dvec3 position = eye - ray * glm::dot(eye, frame[2]) / glm::dot(ray, frame[2]);
    const dvec3 light = dvec3(1, 2, 2) / 3.0;
    const dvec3 view = -glm::normalize(ray);
    const dvec3 half = glm::normalize(light + view);
    const std::map<std::string, dvec3> expected{
        {"position_world", position},
        {"uv", {0.5 + glm::dot(position, frame[0]) / 4, 0.5 + glm::dot(position, frame[1]) / 1.4, 0}},
        {"tangent_world", frame[0]},
        {"bitangent_world", frame[1]},
        {"normal_world", frame[2]},
        {"handedness", dvec3(-1)},
        {"tbn_glsl", glm::transpose(frame)[0]},
        {"tbn_cg", frame[0]},  // The first row of each.
        {"texel", m / 2.0 + 0.5},
        {"mapped_normal_tangent", m},
        {"mapped_normal_world", frame * m},
        {"light_world", light},
        {"view_world", view},
        {"half_world", half},
        {"light_tangent", light * frame},
        {"view_tangent", view * frame},
        {"half_tangent", half * frame},
        {"diffuse", dvec3(0.65 * (0.5 * glm::dot(frame * m, light) + 0.5))},
        {"specular", dvec3(0.65 * std::pow(glm::dot(frame * m, half), 4))}};

    const Image picture = render(scene);
    for (const int pane : {0, 1}) {
        const Probe probed = probe(scene, pixel, pane);
        for (const auto& [name, value] : expected) EXPECT_TRUE(near(reading(probed, name), value)) << name;
        EXPECT_TRUE(near(reading(probed, "color"), picture.pixel(pane * side + pixel.x, pixel.y), 0.6 * level));
    }
    EXPECT_FALSE(probe(scene, {0, 0}).hit);
}

}  // namespace
}  // namespace tbn::test
