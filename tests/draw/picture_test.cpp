#include "renderer/scene/catalog.hpp"
#include "renderer/scene/editing.hpp"
#include "tests/draw/props.hpp"
#include "tests/draw/studio.hpp"

namespace tbn::test {
namespace {

using glm::dvec3;
using Pictures = Studio;

constexpr double level = 1.0 / 255;

/// The quad in two flat greys, 0.2 on the left and 0.4 on the right.
Scene twoGreys(const Prop& prop) {
    Scene scene = sceneOf(prop.write(), "world-space", {"light.color=0", "color_space=gamma", "labels=none"});
    scene.panes.push_back(scene.panes[0]);
    return with(scene, {"left.ambient=0.2", "right.ambient=0.4"});
}

TEST_F(Pictures, PanesStandSideBySideOrMeetAtTheWipe) {
    const Prop prop;
    Scene scene = twoGreys(prop);
    EXPECT_NEAR(render(scene).pixel(32, middle.y).r, 0.2, level);
    EXPECT_NEAR(render(scene).pixel(96, middle.y).r, 0.4, level);
    scene.compare = Compare::Wipe;
    const Image wiped = render(with(scene, {"wipe=0.3"}));
    EXPECT_NEAR(wiped.pixel(38, middle.y).r, 0.2, level);
    EXPECT_NEAR(wiped.pixel(39, middle.y).r, 0.4, level);
}

TEST_F(Pictures, ADifferenceIsMeasuredOverTheSurfaceInLevelsOrDegrees) {
    Prop prop;
    prop.normalMap(uniformMap({1, 0, std::sqrt(3)}));
    const Difference levels = difference(twoGreys(prop));
    EXPECT_EQ(levels.mean, 51);
    EXPECT_EQ(levels.maximum, 51);
    // The quad's side is 2 / (10 tan 15°) of the picture's.
    EXPECT_EQ(levels.pixels, 97U * 97U);
    EXPECT_NEAR(difference(with(twoGreys(prop), {"difference.unit=degrees", "left.normal_map=off"})).mean, 30, 0.03);
}

TEST_F(Pictures, AChannelShowsItsProbedValue) {
    Prop prop;
    const Scene scene = sceneOf(prop.normalMap(uniformMap({0.6, 0, 0.8})).write());
    EXPECT_TRUE(near(render(with(scene, {"channel=mapped_normal_world"})).pixel(50, 50), {0.8, 0.5, 0.9}, level));
    EXPECT_TRUE(near(render(with(scene, {"channel=uv"})).pixel(middle.x, middle.y), {0.5, 0.5, 0}, level));
    for (const std::string& name : catalog().techniques) {
        const Scene other = sceneOf(prop.write(), name);
        const Probe probed = probe(other);
        const std::string& last = probed.readings.back().name;
        EXPECT_GT(distance(render(with(other, {"channel=uv_checker"})), render(with(other, {"channel=" + last}))).mean,
                  1)
            << name;
    }
}

TEST_F(Pictures, OverlaysLieOnTheEdgesAndAtTheVertices) {
    const Prop prop;
    const Scene scene = sceneOf(prop.write(), "world-space", {"light.color=0", "ambient=0"});
    const Image wires = render(with(scene, {"wireframe=on"}));
    EXPECT_GT(wires.pixel(middle.x, middle.y).r, 0.2);  // On the diagonal.
    EXPECT_EQ(wires.pixel(middle.x + 10, middle.y).r, 0);

    Scene large = with(scene, {"frames=on"});
    large.resolution = {800, 800};
    const Image frames = render(large);
    const glm::ivec2 corner = pixelOf(large, {-1, -1, 0});
    EXPECT_TRUE(near(frames.pixel(corner.x + 25, corner.y), {1, 0.3, 0.3}, 0.01));
    EXPECT_TRUE(near(frames.pixel(corner.x, corner.y - 25), {0.35, 0.9, 0.35}, 0.01));
}

TEST_F(Pictures, BlendedSurfacesAreLaidFromTheBackOverNoBackground) {
    Prop prop;
    prop.set("/nodes/1", R"({"mesh": 0, "translation": [0, 0, -1]})")
        .set("/scenes/0/nodes", "[0, 1]")
        .set("/materials/0", R"({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5]}})");
    Scene scene = sceneOf(prop.write(), "world-space", {"channel=position_world"});
    scene.transparent = true;
    const Image picture = render(scene);
    EXPECT_EQ(picture.pixel(0, 0).a, 0);
    EXPECT_NEAR(picture.pixel(middle.x, middle.y).a, 0.75, 2 * level);
    // Blue is 1 on the near quad and 0 on the far one.
    EXPECT_NEAR(picture.pixel(middle.x, middle.y).b, 0.5 / 0.75, 2 * level);
}

TEST_F(Pictures, APictureWiderThanATileHasNoJoin) {
    const Prop prop;
    Scene scene = sceneOf(prop.write(), "world-space", {"channel=uv", "model.scale=500,1,1"});
    scene.resolution = {5000, 16};
    const Image picture = render(scene);
    const double halfWidth = 5 * std::tan(glm::radians(15.0)) * 5000 / 16;
    for (const int x : {0, 4095, 4096, 4999}) {
        EXPECT_NEAR(picture.pixel(x, 8).r, 0.5 + ((x + 0.5) / 2500 - 1) * halfWidth / 1000, level);
    }
}

TEST_F(Pictures, ASliderOrSpaceCompilesNothingAndRedrawsOnlyWhatChanged) {
    Scene scene = with(openingScene(), {"labels=none"});
    scene.resolution = {128, 64};
    render(scene);
    const std::size_t compiled = renderer.programsCompiled();
    const std::size_t drawn = renderer.panesDrawn();
    swapSpaces(scene);
    render(scene);
    EXPECT_EQ(renderer.panesDrawn(), drawn);
    render(with(scene, {"right.gloss=4"}));
    EXPECT_EQ(renderer.panesDrawn(), drawn + 1);
    EXPECT_EQ(renderer.programsCompiled(), compiled);
}

/// GL hands out small numbers, so these are all that exist.
int liveObjects() {
    int count = 0;
    for (GLuint id = 1; id < 20000; ++id) {
        count += glIsBuffer(id) + glIsTexture(id) + glIsVertexArray(id) + glIsFramebuffer(id) + glIsProgram(id) +
                 glIsShader(id) + glIsSampler(id);
    }
    return count;
}

TEST_F(Pictures, TwoHundredModelsLeaveNothingBehind) {
    const Image map = uniformMap({0, 0.6, 0.8});
    std::vector<std::weak_ptr<const void>> earlier;
    int objects = 0;
    for (int i = 0; i < 200; ++i) {
        Prop prop;
        render(sceneOf(prop.normalMap(map).write(), "lambert"));
        render(sceneOf(prop.write(), "pbr"));
        ASSERT_TRUE(std::ranges::all_of(earlier, [](const auto& held) { return held.expired(); }));
        const Subject& subject = *stage.panes[0].subject;
        earlier = {subject.geometry, subject.materials[0].textures[std::size_t(Slot::Normal)]};
        if (i == 0) objects = liveObjects();
    }
    EXPECT_EQ(liveObjects(), objects);
}

}  // namespace
}  // namespace tbn::test
