#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "renderer/image/codecs.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using Arguments = std::vector<std::string>;

TEST(Render, BadInputEndsWithStatus2AMessageAndNoFile) {
    const TempFolder inputs;
    const TempFolder outputs;
    const std::string broken = inputs.write(
        "broken.glsl", "//@ vertex\nvoid vertex(Vertex v) {}\n//@ fragment\nvec3 shade(Surface s) { return x; }");
    for (auto [arguments, message] :
         std::vector<std::pair<Arguments, std::string>>{{{"missing.glb"}, "missing.glb"},
                                                        {{inputs.write("notes.docx", "x")}, "this kind of file"},
                                                        {{inputs.write("empty.png", "")}, "empty.png"},
                                                        {{inputs.path()}, "six faces"},
                                                        {{"--set", "bumpscale=2"}, "Did you mean \"bump_scale\"?"},
                                                        {{"--technique", "fresnell"}, "Did you mean \"fresnel\"?"},
                                                        {{"--technique", broken}, "broken.glsl:4: "},
                                                        {{"--lesson", "{}%s"}, "no lesson \"{}%s\""},
                                                        {{"--resolution", "16385,10"}, "from 1 to 16384"},
                                                        {{"--camera-position", "1,2"}, "three numbers"},
                                                        {{"--frobnicate"}, "--frobnicate"}}) {
        arguments.insert(arguments.begin(), {"render", "-o", "out.png"});
        const Outcome outcome = tbnlab(arguments, outputs.path());
        EXPECT_EQ(outcome.status, 2) << message;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_THAT(tbnlab({"render", "-o", "no/such/folder.png"}, outputs.path()).err, HasSubstr("no/such/folder.png"));
    EXPECT_EQ(tbnlab({"--technique", "pbr", "render", "-o", "out.png"}, outputs.path()).status, 2);
    EXPECT_THAT(listFolder(outputs.path()), IsEmpty());
}

TEST(Render, AnOldDriverOrNoDisplayIsExplained) {
    const TempFolder folder;
    const Outcome old = run({"env", "MESA_GL_VERSION_OVERRIDE=3.3",
                             "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json", programPath(),
                             "render", "-o", folder / "a.png"});
    EXPECT_EQ(old.status, 2);
    EXPECT_THAT(old.err, HasSubstr("OpenGL 4.5"));
    const Outcome dark = run({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR=/none", programPath()});
    EXPECT_EQ(dark.status, 2);
    EXPECT_THAT(dark.err, HasSubstr("tbnlab render"));
}

TEST(Render, NeverOverwritesItsOwnInput) {
    const TempFolder folder;
    const Bytes map = readFile(builtinPath("assets/textures/rock_normal.png"));
    EXPECT_EQ(tbnlab({"render", folder.write("map.png", map), "-o", "map.png"}, folder.path()).status, 2);
    EXPECT_EQ(readFile(folder / "map.png"), map);
    // This one is not even read by the technique.
    EXPECT_EQ(tbnlab({"render", folder.write("rough.png", map), "-o", "rough.png"}, folder.path()).status, 2);
}

TEST(Render, TheCommandLineOutranksTheLessonAndADifferenceIsPrinted) {
    const TempFolder folder;
    const Outcome outcome = tbnlab({"render", "--lesson", "normal-matrix", "--compare", "difference", "--set",
                                    "normal_matrix=model", "--resolution", "64x48", "-o", folder / "a.png"});
    EXPECT_THAT(outcome.out, HasSubstr("difference: mean 0.00, max 0 levels"));
    EXPECT_EQ(readImage(folder / "a.png").size(), glm::ivec2(64, 48));
}

TEST(Probe, PrintsTheDocumentedJson) {
    const auto report = nlohmann::json::parse(tbnlab({"probe", "--pixel", "50,50", "--resolution", "202,101",
                                                      "--versus", "world-space", "--camera-position", "0,0,5"})
                                                  .out);
    EXPECT_EQ(report["pixel"], nlohmann::json({50, 50}));
    EXPECT_EQ(report["panes"][1]["technique"], "world-space");
    for (const auto& pane : report["panes"]) {
        EXPECT_EQ(pane["hit"], true);
        EXPECT_NEAR(pane["values"]["position_world"][2], 1, 0.01);  // The front of the unit sphere.
        EXPECT_EQ(pane["values"]["tbn_cg"][0], pane["values"]["tangent_world"]);
    }
    EXPECT_EQ(tbnlab({"probe", "--pixel", "1280,0"}).status, 2);
}

TEST(List, NamesWhatTechniqueWritesOutAndRenderThenDraws) {
    const TempFolder folder;
    const auto list = nlohmann::json::parse(tbnlab({"list", "--json"}).out);
    ASSERT_EQ(list["techniques"].size(), 8U);
    for (const auto& technique : list["techniques"]) {
        const std::string name = technique["name"];
        ASSERT_EQ(tbnlab({"technique", name, "-o", name + ".glsl"}, folder.path()).status, 0);
        EXPECT_THAT(tbnlab({"render", "--technique", name, "--versus", name + ".glsl", "--compare", "difference",
                            "--resolution", "64,64", "-o", "a.png"},
                           folder.path())
                        .out,
                    HasSubstr("max 0 levels"));
    }
    EXPECT_EQ(tbnlab({"technique", "fresnel", "-o", "pbr.glsl"}, folder.path()).status, 2);
}

}  // namespace
}  // namespace tbn::test
