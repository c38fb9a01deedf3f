#include <gmock/gmock.h>

#include "renderer/image/codecs.hpp"
#include "renderer/scene/scene_file.hpp"
#include "tests/app/desktop.hpp"
#include "tests/support/pictures.hpp"

namespace tbn::test {
namespace {

using testing::HasSubstr;

// Where things are in a window of 1280 x 720.
constexpr glm::ivec2 bumpSlider{1134, 104};
constexpr glm::ivec2 ratioSlider{1134, 164};
constexpr glm::ivec2 layoutButton{1090, 224};
constexpr glm::ivec2 doctorTab{1105, 272};
constexpr glm::ivec2 rightEdge{140, 0};

/// How far the picture is from what `tbnlab render` draws with these arguments.
double distanceFromRender(const Image& picture, std::vector<std::string> arguments) {
    const TempFolder folder;
    arguments.insert(arguments.begin(), {"render", "-o", folder / "a.png", "--resolution",
                                         fmt::format("{},{}", picture.width, picture.height)});
    const Outcome outcome = tbnlab(arguments);
    if (outcome.status != 0) throw Error("{}", outcome.err);
    return distance(picture, readImage(folder / "a.png")).maximum;
}

Scene savedScene(const Desktop& desktop, const std::string& name) {
    desktop.act("key ctrl+s");
    desktop.answer(name);
    waitUntil(name, [&] { return isFile(desktop.folder / name); });
    return readScene(desktop.folder / name);
}

TEST(Window, ASliderSpaceAndF12GiveThePicturesThatRenderDoes) {
    Desktop desktop;
    desktop.open();
    const Image opening = desktop.screenshot();
    EXPECT_LE(distanceFromRender(opening, {"--versus", "world-space"}), 1);

    desktop.drag(bumpSlider, bumpSlider + rightEdge);
    const Image bumpy = desktop.screenshot();
    EXPECT_GT(distance(bumpy, opening).mean, 2);
    EXPECT_LE(distanceFromRender(bumpy, {"--versus", "world-space", "--set", "bump_scale=4"}), 1);

    desktop.act("key space");
    EXPECT_LE(distanceFromRender(desktop.screenshot(),
                                 {"--technique", "world-space", "--versus", "tangent-space", "--set", "bump_scale=4"}),
              1);
    EXPECT_EQ(readImage(desktop.folder / "tbnlab-001.png"), opening);
    const Outcome outcome = desktop.quit();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST(Window, ASavedSceneAndTheCopiedCommandGiveTheSamePicture) {
    Desktop desktop;
    desktop.open();
    desktop.drag({200, 300}, {260, 340});
    desktop.act("keydown ctrl");
    desktop.drag({200, 300}, {300, 300});
    desktop.act("keyup ctrl click 4");
    desktop.drag(ratioSlider, ratioSlider - rightEdge);
    waitUntil("the technique to switch", [&, n = 0]() mutable {
        return savedScene(desktop, fmt::format("{}.json", n++)).panes[0].technique == "refraction";
    });

    const Scene scene = savedScene(desktop, "view.json");
    EXPECT_TRUE(scene.camera.position.has_value());
    EXPECT_TRUE(scene.values.contains("light.direction"));
    EXPECT_EQ(scene.values.at("refract_ratio"), Value(Numbers{0.1}));
    const Image shown = desktop.screenshot();
    EXPECT_LE(distanceFromRender(shown, {desktop.folder / "view.json"}), 1);

    desktop.click({26, 15});
    desktop.click({100, 180});
    std::string command;
    waitUntil("the command", [&] {
        return !(command = desktop.outputOf({"xclip", "-o", "-selection", "clipboard"})).empty();
    });
    ASSERT_EQ(run({"sh", "-c", programPath().parent_path() / command}, desktop.folder.path()).status, 0) << command;
    EXPECT_LE(distance(shown, readImage(desktop.folder / "view.png")).maximum, 1);
}

TEST(Window, AtOneAndAHalfTimesScaleAndAnOddWidthClicksAndScreenshotsFit) {
    Desktop desktop(144);
    desktop.open();
    const Image before = desktop.screenshot();
    desktop.act(fmt::format("windowsize --sync {} 1921 1080", desktop.window));
    desktop.click(layoutButton * 3 / 2);
    waitUntil("four panes",
              [&, n = 0]() mutable { return savedScene(desktop, fmt::format("{}.json", n++)).panes.size() == 4; });
    const Image after = desktop.screenshot();
    EXPECT_EQ(after.width, before.width + 1);
    EXPECT_LE(distanceFromRender(after, {"--lesson", "column-major"}), 1);
}

TEST(Window, ItRemembersItsSizeAndRecentFilesAndShowsAChineseName) {
    Desktop desktop;
    const Path model = desktop.folder.write("模型 %s##.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    desktop.open({model, "--resolution", "500,400"});
    EXPECT_EQ(desktop.title(), "TBN Lab - 模型 %s##.obj");
    waitUntil("the asked size", [&] { return desktop.screenshot().size() == glm::ivec2(500, 400); });
    desktop.quit();

    desktop.open();
    EXPECT_EQ(desktop.screenshot().size(), glm::ivec2(500, 400));
    desktop.click({26, 15});
    desktop.click({100, 70});
    desktop.click({330, 70});
    waitUntil("the recent file", [&] { return desktop.title() != "TBN Lab - sphere.obj"; });
    EXPECT_EQ(desktop.title(), "TBN Lab - 模型 %s##.obj");
}

TEST(Window, TheDoctorsFixIsSavedAndABadFileLeavesTheModel) {
    Desktop desktop;
    desktop.open(
        {desktop.folder.write("wall.png", readFile(builtinPath("assets/textures/bricks_normal_directx.png")))});
    EXPECT_THAT(desktop.printed().err, HasSubstr("wall.png is read as DirectX"));

    desktop.folder.write("bad.glb", "glTF");
    desktop.act("key ctrl+o");
    desktop.answer("bad.glb");
    waitUntil("the error", [&] { return desktop.printed().err.find("bad.glb") != std::string::npos; });
    EXPECT_EQ(desktop.title(), "TBN Lab - plane.obj");

    desktop.click(doctorTab);
    const Path fixed = desktop.folder / "wall_fixed.png";
    waitUntil("the fixed map", [&] {
        if (isFile(fixed)) return true;
        desktop.click({1090, 302});
        desktop.act("key shift shift shift Return Escape");
        static_cast<void>(desktop.screenshot());
        return false;
    });
    EXPECT_LE(distance(readImage(fixed), readImage(builtinPath("assets/textures/bricks_normal.png"))).maximum, 1);
}

}  // namespace
}  // namespace tbn::test
