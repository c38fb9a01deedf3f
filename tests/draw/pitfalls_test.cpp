// Faults that other viewers and engines have shipped.

#include <glm/gtc/quaternion.hpp>

#include "app/platform/window.hpp"
#include "renderer/image/codecs.hpp"
#include "tests/draw/props.hpp"
#include "tests/draw/studio.hpp"

namespace tbn::test {
namespace {

using glm::dvec2;
using glm::dvec3;
using testing::HasSubstr;

class Pitfalls : public Studio {
protected:
    /// The mapped normals about `centre` must be those of a real dome, or of the dent that it is from behind.
    void expectDome(const Scene& scene, dvec2 centre = {0, 0}, double side = 1) {
        for (const dvec2 offset : {dvec2(0.4, 0.1), dvec2(-0.1, 0.4), dvec2(-0.3, -0.3)}) {
            const Probe probed = probeAt(scene, {centre + offset, 0});
            ASSERT_TRUE(probed.hit);
            const dvec3 expected = side * domeNormal(dvec2(reading(probed, "position_world")) - centre);
            EXPECT_TRUE(near(reading(probed, "mapped_normal_world"), expected, 0.02));
        }
    }

    static Scene fromBehind(Scene scene) {
        scene.camera.position = -eye;
        return scene;
    }

    Scene objWith(const std::string& statement, const Image& map, const std::string& name = "map.png") {
        folder.write(name, encodePng(map));
        stage = {};
        return sceneOf(writeObjQuad(folder, statement + " " + name));
    }

    TempFolder folder;
};

TEST_F(Pitfalls, VIsFlippedOnce) {
    const dvec2 centre(0.2, 0.3);
    Prop prop;
    const Scene gltf = sceneOf(prop.normalMap(domeMap(centre)).write());
    const Scene obj = objWith("norm", domeMap(centre));
    expectDome(gltf, centre);
    expectDome(obj, centre);
    EXPECT_LE(distance(render(gltf), render(obj)).maximum, 1);
}

TEST_F(Pitfalls, MirroredUvsKeepTheirHandedness) {
    Prop prop({.positions = {{-2, -1, 0}, {0, -1, 0}, {2, -1, 0}, {-2, 1, 0}, {0, 1, 0}, {2, 1, 0}},
               .normals = std::vector<glm::vec3>(6, {0, 0, 1}),
               .uvs = {{{{0, 0}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {0, 1}}}},
               .indices = {0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4}});
    Scene scene = sceneOf(prop.normalMap(domeMap()).write());
    scene.resolution.x *= 2;
    expectDome(scene, {-1, 0});
    expectDome(scene, {1, 0});
}

TEST_F(Pitfalls, OneImageIsSrgbAsAColourAndLinearAsAMap) {
    Prop prop;
    prop.normalMap(converted(domeMap(), 3, Depth::U8))
        .set("/materials/0/pbrMetallicRoughness/baseColorTexture", R"({"index": 0})");
    const Scene scene = sceneOf(prop.write());
    expectDome(scene);
    EXPECT_TRUE(near(encodeSrgb(reading(probe(scene), "albedo")), {0.5, 0.5, 1}, 0.01));
}

TEST_F(Pitfalls, AMirroredNodeIsNotInsideOut) {
    for (const dvec3 scale : {dvec3(1, 1, 1), dvec3(-1, 1, 1), dvec3(-1, -1, -1)}) {
        Prop prop;
        prop.normalMap(domeMap({0.2, 0.3})).set("/nodes/0/scale", "[" + spell(valueOf(scale)) + "]");
        Scene scene = sceneOf(prop.write());
        scene.camera.position = eye * scale;
        const Probe probed = probeAt(scene, dvec3(0.5, 0.1, 0) * scale);
        ASSERT_TRUE(probed.hit);
        const dvec2 offset = dvec2(reading(probed, "position_world") * scale) - dvec2(0.2, 0.3);
        EXPECT_TRUE(near(reading(probed, "mapped_normal_world"), domeNormal(offset) * scale, 0.02));
    }
}

TEST_F(Pitfalls, TheTangentMovesByTheModelMatrix) {
    Mesh quad = makeQuad();
    quad.uvs[0] = {{0, 0.5}, {0.5, 0}, {1, 0.5}, {0.5, 1}};  // U grows along (1, 1).
    const Prop prop(quad);
    const Probe probed = probe(sceneOf(prop.write(), "world-space", {"model.scale=4,1,1"}));
    EXPECT_TRUE(near(reading(probed, "tangent_world"), glm::normalize(dvec3(4, 1, 0))));
}

TEST_F(Pitfalls, RowsAreNotTakenForColumns) {
    const glm::dquat turn = glm::angleAxis(0.7, glm::normalize(dvec3(1, 2, 3)));
    const dvec3 m(0.6, 0, 0.8);
    const dvec3 light(0, 0.6, 0.8);
    Prop prop;
    prop.normalMap(uniformMap(m))
        .set("/nodes/0/rotation", fmt::format("[{}, {}, {}, {}]", turn.x, turn.y, turn.z, turn.w));
    for (const char* technique : {"tangent-space", "world-space"}) {
        const Probe probed = probe(sceneOf(prop.write(), technique, {"light.direction=0,3,4"}));
        EXPECT_NEAR(reading(probed, "n_dot_l").x, glm::dot(turn * m, light), 1e-3) << technique;
    }
}

TEST_F(Pitfalls, WithNoUvsTheMapIsOffAndTheUserIsTold) {
    Scene scene = objWith("norm", domeMap());
    scene.model = folder.write("bare.obj",
                               "mtllib quad.mtl\nusemtl m\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nvn 0 0 1\nf 1//1 2//1 3//1\n");
    const Probe probed = probe(scene);
    EXPECT_TRUE(near(reading(probed, "mapped_normal_world"), {0, 0, 1}));
    EXPECT_NEAR(glm::length(reading(probed, "tangent_world")), 1, 1e-3);
    ASSERT_EQ(stage.notices().size(), 1U);
    EXPECT_THAT(stage.notices()[0].text, HasSubstr("no UVs"));
}

TEST_F(Pitfalls, CollinearUvsTakeANeighboursFrame) {
    Mesh quad = makeQuad();
    quad.uvs[0][1] = {0.5, 0.5};
    const Prop prop(quad);
    EXPECT_TRUE(near(reading(probeAt(sceneOf(prop.write()), {0.3, -0.3, 0}), "tangent_world"), {1, 0, 0}, 0.01));
}

TEST_F(Pitfalls, ZeroOrParallelTangentsAreReplaced) {
    for (const glm::vec4 tangent : {glm::vec4(0, 0, 0, 1), glm::vec4(0, 0, 1, 1)}) {
        Mesh quad = makeQuad();
        quad.tangents.assign(4, tangent);
        Prop prop(quad);
        expectDome(sceneOf(prop.normalMap(domeMap()).write()));
    }
}

TEST_F(Pitfalls, ABumpIsADentFromBehind) {
    Prop prop;
    prop.normalMap(domeMap());
    EXPECT_FALSE(probe(fromBehind(sceneOf(prop.write()))).hit);
    stage = {};
    prop.set("/materials/0/doubleSided", "true");
    const Scene scene = fromBehind(sceneOf(prop.write(), "world-space", {"light.direction=1,1,-1"}));
    expectDome(scene, {0, 0}, -1);
    Scene other = scene;
    other.panes = {{"tangent-space"}};
    EXPECT_LE(distance(render(scene), render(other)).maximum, 1);
}

TEST_F(Pitfalls, TangentsFollowTheNormalMapsUvSet) {
    Mesh quad = makeQuad();
    quad.uvs[1] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}};
    Prop prop(quad);
    expectDome(sceneOf(prop.normalMap(domeMap(), R"("texCoord": 1)").write()));
}

TEST_F(Pitfalls, ATransformedMapStaysLitFromTheLightsSide) {
    for (const char* transform : {R"("rotation": 1.5707963)", R"("scale": [-1, 1])"}) {
        Prop prop;
        prop.normalMap(domeMap(), fmt::format(R"("extensions": {{"KHR_texture_transform": {{{}}}}})", transform));
        expectDome(sceneOf(prop.write()));
    }
}

TEST_F(Pitfalls, ANormalMapInABumpSlotIsKnownByItsPixels) {
    for (const char* statement : {"bump", "map_Bump", "norm"}) expectDome(objWith(statement, domeMap()));
}

TEST_F(Pitfalls, AHeightMapBecomesNormals) {
    const Image cone =
        paintImage({128, 128}, [](dvec2 uv) { return glm::vec4(dvec3(1 - 2 * glm::distance(uv, dvec2(0.5))), 1); });
    const Scene scene = objWith("map_Bump", cone);
    // White is a twentieth of the side high, and the cone's radius is half of it.
    for (const dvec3 outward : {dvec3(1, 0, 0), dvec3(0, -1, 0)}) {
        EXPECT_TRUE(near(reading(probeAt(scene, outward / 2.0), "mapped_normal_world"),
                         glm::normalize(outward / 10.0 + dvec3(0, 0, 1)), 0.01));
    }
    EXPECT_THAT(stage.notices().at(0).text, HasSubstr("height map"));
}

TEST_F(Pitfalls, MtlOptionsAreAppliedAndAreNotThePath) {
    const Probe probed = probeAt(objWith("map_Bump -bm 0.5", domeMap(), "my map.png"), {0.4, 0, 0});
    const dvec3 full = domeNormal(reading(probed, "position_world"));
    EXPECT_TRUE(near(reading(probed, "mapped_normal_world"), glm::normalize(full * dvec3(0.5, 0.5, 1)), 0.01));
}

TEST_F(Pitfalls, AMovedTextureIsFoundAndALostOneIsNamed) {
    folder.write("Textures/dome.png", encodePng(domeMap()));
    expectDome(sceneOf(writeObjQuad(folder, "norm C:\\Users\\art\\DOME.PNG\nmap_Kd C:\\gone.png")));
    ASSERT_EQ(stage.notices().size(), 1U);
    EXPECT_THAT(stage.notices()[0].text, HasSubstr("gone.png"));
}

TEST_F(Pitfalls, ATwoChannelMapGetsItsZBack) {
    for (const bool inAlpha : {false, true}) {
        expectDome(objWith("norm", paintImage({128, 128}, [&](dvec2 uv) {
                               const glm::vec4 t = texelOf(domeNormal(2.0 * uv - 1.0));
                               return inAlpha ? glm::vec4(1, t.y, 1, t.x) : glm::vec4(t.x, t.y, 0, 1);
                           })));
    }
}

TEST_F(Pitfalls, ADirectXMapIsCorrectedExceptWhereGltfPrescribes) {
    const Image flipped =
        paintImage({128, 128}, [](dvec2 uv) { return texelOf(domeNormal(2.0 * uv - 1.0) * dvec3(1, -1, 1)); });
    expectDome(objWith("norm", flipped));
    EXPECT_THAT(stage.notices().at(0).text, HasSubstr("is read as DirectX"));

    Prop prop;
    Scene gltf = sceneOf(prop.normalMap(flipped).write());
    EXPECT_LT(reading(probeAt(gltf, {0, 0.4, 0}), "mapped_normal_world").y, -0.3);
    gltf.values = stage.notices().at(0).offeredValues;
    expectDome(gltf);
}

TEST_F(Pitfalls, SixteenBitsAreKeptAndStayLinear) {
    const auto tilt = [](double u) { return dvec3(std::sin(glm::radians(u)), 0, std::cos(glm::radians(u))); };
    Prop prop;
    prop.normalMap(paintImage({128, 128}, [&](dvec2 uv) { return texelOf(tilt(uv.x)); }));
    const Scene scene = sceneOf(prop.write(), "reflection", {"ray=per-pixel"});
    for (const double x : {-0.8, -0.5, -0.2, 0.1, 0.4, 0.7}) {
        const Probe probed = probeAt(scene, {x, 0, 0});
        // One step of 8 bits is 0.45 degrees.
        EXPECT_LT(degreesBetween(reading(probed, "mapped_normal_world"), tilt(reading(probed, "uv").x)), 0.02);
    }
}

TEST_F(Pitfalls, RidgesTooFineToSeeDoNotSparkleAndWidenTheHighlight) {
    Prop prop;
    prop.normalMap(paintImage({512, 512},
                              [](dvec2 uv) {
                                  return texelOf({0, int(uv.y * 512) % 2 == 0 ? 0.6 : -0.6, 0.8});
                              }))
        .set("/materials/0/pbrMetallicRoughness/roughnessFactor", "0.1");
    const Scene scene = sceneOf(prop.write(), "pbr", {"model.rotation=-75,0,0"});
    for (int y = -4; y <= 4; ++y) {
        const Probe probed = probe(scene, middle + glm::ivec2(0, y));
        EXPECT_TRUE(near(reading(probed, "mapped_normal_tangent"), {0, 0, 1}, 0.02));
        EXPECT_GT(reading(probed, "roughness").x, 0.5);
    }
}

TEST_F(Pitfalls, SixFacesReadUnmirroredFromInsideAndInAMirror) {
    struct Face {
        const char* name;
        dvec3 ahead;
        dvec3 up;
    };
    const std::array<Face, 6> faces{{{"posx", {1, 0, 0}, {0, 1, 0}},
                                     {"negx", {-1, 0, 0}, {0, 1, 0}},
                                     {"posy", {0, 1, 0}, {0, 0, 1}},
                                     {"negy", {0, -1, 0}, {0, 0, -1}},
                                     {"posz", {0, 0, -1}, {0, 1, 0}},
                                     {"negz", {0, 0, 1}, {0, 1, 0}}}};
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const Image face = paintImage({32, 32}, [&](dvec2 uv) { return glm::vec4(uv, double(i) / 5, 1); });
        folder.write(fmt::format("sky/{}.png", faces[i].name), encodePng(face));
    }
    const Prop prop;
    Scene scene = sceneOf(prop.write(), "reflection", {"ambient=0"});
    scene.environment = folder / "sky";
    scene.camera.viewAngleDegrees = 90;
    // The mirror shows what is behind the camera, with left and right exchanged.
    EXPECT_TRUE(near(render(scene).pixel(middle.x + 10, middle.y), {0.5 - 10.0 / side, 0.5, 1}, 0.01));
    for (std::size_t i = 0; i < faces.size(); ++i) {
        scene.camera = {faces[i].ahead * 5.0, faces[i].ahead * 6.0, faces[i].up, 90};
        EXPECT_TRUE(near(render(scene).pixel(32, 32), {32.5 / side, 1 - 32.5 / side, double(i) / 5}, 0.01))
            << faces[i].name;
    }
    // At an edge the two faces are mixed evenly.
    scene.camera = {dvec3(5, 0, -5), dvec3(6, 0, -6)};
    EXPECT_NEAR(render(scene).pixel(middle.x, middle.y).b, encodeSrgb(std::pow(0.855 / 1.055, 2.4) / 2), 0.03);
}

TEST(PitfallsWithoutGl, TheCursorIsScaledByFramebufferOverWindow) {
    const glm::vec2 corner = framebufferFromWindow({801, 300}, {801, 600}, {1202, 900});
    EXPECT_FLOAT_EQ(corner.x, 1202);
    EXPECT_FLOAT_EQ(corner.y, 450);
}

TEST_F(Pitfalls, AModelFarFromTheOriginLooksTheSame) {
    Prop prop;
    prop.normalMap(domeMap());
    const Image home = render(sceneOf(prop.write(), "pbr"));
    stage = {};
    const dvec3 far(1e6 + 0.013, -1e6, 1e6);
    prop.set("/nodes/0/translation", "[" + spell(valueOf(far)) + "]");
    Scene scene = sceneOf(prop.write(), "pbr");
    scene.camera = {far + eye, far};
    EXPECT_LE(distance(render(scene), home).maximum, 1);
    EXPECT_TRUE(near(reading(probe(scene), "position_world"), far));
}

}  // namespace
}  // namespace tbn::test
