#include "renderer/scene/editing.hpp"

#include <random>

#include <gmock/gmock.h>

#include "renderer/content/idle.hpp"
#include "renderer/content/library.hpp"
#include "renderer/content/opening.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/command_line.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::HasSubstr;

double numberIn(const Scene& scene, std::size_t pane, const char* name) {
    return settingsOf(scene, scene.panes[pane], *loadTechnique(scene.panes[pane].technique)).number(name);
}

TEST(Editing, AValueHoldsForBothPanesUntilOneIsAddressed) {
    Scene scene = openingScene();
    applyAssignment(scene, "gloss=8");
    applyAssignment(scene, " right.gloss = 64 ");
    EXPECT_EQ(numberIn(scene, 0, "gloss"), 8);
    EXPECT_EQ(numberIn(scene, 1, "gloss"), 64);
    applyAssignment(scene, "gloss=2");
    EXPECT_EQ(numberIn(scene, 1, "gloss"), 2);
}

TEST(Editing, ABadAssignmentSaysWhatWouldWork) {
    for (const auto& [assignment, advice] :
         std::vector<std::pair<std::string, std::string>>{{"bumpscale=2", "Did you mean \"bump_scale\"?"},
                                                          {"gloss=0", "from 1 to 256"},
                                                          {"gloss=nan", "from 1 to 256"},
                                                          {"tbn=column_major", "Did you mean \"column-major\"?"},
                                                          {"fresnel_scale=0.1", "\"fresnel\" has"},
                                                          {"right.gloss=2", "--versus"},
                                                          {"gloss", "NAME=VALUE"}}) {
        Scene scene = plainScene();
        const std::string& text = assignment;
        EXPECT_THAT(errorOf([&] { applyAssignment(scene, text); }), HasSubstr(advice));
        EXPECT_EQ(scene, plainScene());
    }
}

TEST(Editing, SpaceSwapsEachSpaceAndKeepsTheValues) {
    Scene scene{.panes = {{"world-space"}, {"fresnel"}}, .values = {{"gloss", Numbers{8}}}};
    swapSpaces(scene);
    EXPECT_EQ(scene.panes, (std::vector<Pane>{{"tangent-space"}, {"fresnel"}}));
    EXPECT_EQ(numberIn(scene, 0, "gloss"), 8);
    scene.panes = {{"lambert"}};
    swapSpaces(scene);
    EXPECT_EQ(scene.panes[0].technique, "tangent-space");
}

TEST(Editing, AKeySliderSwitchesToWhereItHasAnEffect) {
    Scene scene = plainScene();
    bringIntoEffect(scene, "refract_ratio");
    EXPECT_EQ(scene.panes[0].technique, "refraction");
    bringIntoEffect(scene, "bump_scale");
    EXPECT_EQ(scene.panes[0].technique, "refraction");
    EXPECT_EQ(scene.values.at("ray"), Value("per-pixel"));
}

TEST(Editing, AControlWithNoEffectSaysWhy) {
    const Scene scene{.model = builtinPath("assets/models/rock_dense.obj"), .panes = {{"world-space"}, {"lambert"}}};
    Progress progress;
    const Stage stage = Library().prepare(scene, progress);
    const auto reason = [&](std::size_t pane, const char* name) {
        return whyIdle(scene, stage, pane, *stage.panes[pane].technique->find(name));
    };
    EXPECT_EQ(reason(0, "gloss"), "");
    EXPECT_EQ(reason(1, "point1.color"), "");
    EXPECT_THAT(reason(0, "bump_scale"), HasSubstr("no normal map"));
    EXPECT_THAT(reason(0, "point1.color"), HasSubstr("does not use"));
    EXPECT_THAT(reason(1, "point1.range"), HasSubstr("black"));
    EXPECT_THAT(reason(1, "wipe"), HasSubstr("wipe"));
}

TEST(Opening, ATextureSetGoesToItsSlotsOnAFlatShape) {
    const TempFolder folder;
    const std::vector<Path> files{
        folder.write("wall_Diffuse.png", readFile(builtinPath("assets/textures/bricks_height.png"))),
        folder.write("wall_disp.png", readFile(builtinPath("assets/textures/bricks_height.png"))),
        folder.write("IMG_1.PNG", readFile(builtinPath("assets/textures/bricks_normal.png"))),
        folder.write("wall_arm.png", "")};
    const Scene scene = withFiles(plainScene(), files);
    EXPECT_EQ(scene.model, catalog().textureShape);
    EXPECT_EQ(scene.textures, (LooseTextures{{Slot::BaseColor, {files[0]}},
                                             {Slot::Normal, {files[2]}},
                                             {Slot::Occlusion, {files[3], 0}},
                                             {Slot::Roughness, {files[3], 1}},
                                             {Slot::Metallic, {files[3], 2}}}));
}

TEST(Opening, AGlossMapAndAnUnreadFormatAreNamedAndLeftOut) {
    const TempFolder folder;
    const std::vector<Path> files{catalog().shapes[1], folder.write("w_gloss.png", ""), folder.write("w_diff.png", ""),
                                  folder.write("w_normal.dds", ""), folder.write("w.mtl", "")};
    const Scene scene = withFiles(plainScene(), files);
    EXPECT_EQ(scene.textures, (LooseTextures{{Slot::BaseColor, {files[2]}}}));
    EXPECT_THAT(filesLeftOut(scene, files), testing::ElementsAre(HasSubstr("w_gloss.png"), HasSubstr("w_normal.dds")));
}

TEST(Opening, OneModelsCorrectionIsNotAppliedToTheNext) {
    Scene scene = openingScene();
    for (const char* assignment : {"green=directx", "left.normal_map=off", "gloss=8"})
        applyAssignment(scene, assignment);
    scene = withFiles(scene, {&catalog().shapes[1], 1});
    EXPECT_EQ(scene.values, (Values{{"gloss", Numbers{8}}}));
    EXPECT_EQ(scene.panes, openingScene().panes);
}

TEST(CommandLine, AShellReadsBackAnyArgument) {
    const std::vector<std::string> arguments{"a b", "it's", "$(false)", "\"", "", "*", "模型", "\\n"};
    std::string expected;
    for (const std::string& argument : arguments) expected += "<" + argument + ">";
    EXPECT_EQ(run({"sh", "-c", "printf '<%s>' " + shellLine(arguments)}).out, expected);
}

TEST(Camera, FramesAnyBoxAndOrbitsAtOneDistance) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> any(-1, 1);
    for (int i = 0; i < 200; ++i) {
        const double size = std::pow(10, 4 * any(random));
        Extent extent;
        for (int corner = 0; corner < 2; ++corner)
            extent.box.add(size * glm::dvec3(any(random), any(random), 5 + any(random)));
        extent.radius = extent.box.radius();
        const double aspect = std::pow(3, any(random));
        const View view = viewOf({}, extent, aspect);
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec4 clip = view.clipFromWorld(aspect) * glm::dvec4(extent.box.corner(corner), 1);
            ASSERT_LT(std::max({std::abs(clip.x), std::abs(clip.y), clip.z}), clip.w);
        }
        ASSERT_NEAR(view.orbited({any(random), any(random)}).distance() / view.distance(), 1, 1e-9);
    }
}

}  // namespace
}  // namespace tbn::test
