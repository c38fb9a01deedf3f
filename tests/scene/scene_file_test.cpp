#include "renderer/scene/scene_file.hpp"

#include <gmock/gmock.h>

#include "renderer/base/text.hpp"
#include "renderer/scene/editing.hpp"
#include "tests/scene/mutation.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Every key of version 1. Users have such files, so this text never changes.
const std::string version1 = R"({
  "format": "tbnlab-scene", "version": 1, "model": "models/crate.glb",
  "textures": {"roughness": {"file": "../orm.png", "channel": 1}}, "environment": "sky.hdr",
  "panes": [{"technique": "pbr", "values": {"shadows": false}, "normal_map": "baked.png", "title": "After"},
            {"technique": "world-space", "model": "builtin:/assets/models/cube.obj"}],
  "compare": "wipe", "values": {"gloss": 8, "green": "directx", "light.color": [1, 0.5, 0]},
  "camera": {"position": [1, 2, 3], "focal_point": [0, 1, 0], "view_up": [0, 0, 1], "view_angle": 45},
  "resolution": [640, 480], "samples": 1, "transparent": true,
  "lesson": {"title": "T", "text": "Words", "formula": "a = b", "try": "gloss", "try_text": "Move it"}})";

Value randomValue(const Parameter& parameter, std::mt19937& random) {
    if (parameter.kind == Parameter::Kind::Toggle) return random() % 2 == 0;
    if (parameter.kind == Parameter::Kind::Choice) return parameter.choices[random() % parameter.choices.size()];
    const Parameter::Range range = parameter.range.value_or(Parameter::Range{0, 100});
    Numbers numbers = std::get<Numbers>(parameter.initial);
    for (double& number : numbers) number = std::uniform_real_distribution(range.min, range.max)(random);
    return numbers;
}

Scene randomScene(const Path& folder, unsigned seed) {
    std::mt19937 random(seed);
    const auto pick = [&](const auto& items) { return items[random() % items.size()]; };
    const auto file = [&] {
        return pick(std::vector<Path>{folder / "a b.obj", folder / "模型/\"x\".png", folder.parent_path() / "up.glb",
                                      catalog().shapes[1]});
    };
    const auto point = [&] { return glm::dvec3(random(), random(), random()) / 3e5; };
    Scene scene{
        .model = file(), .compare = Compare(random() % 3), .camera = {point(), point(), point(), 1.0 + random() % 170}};
    for (int i = pick(std::array{1, 2, 4}); i > 0; --i) {
        Pane& pane = scene.panes.emplace_back(Pane{pick(catalog().techniques)});
        for (const Parameter& parameter : loadTechnique(pane.technique)->parameters) {
            if (random() % 6 == 0)
                (random() % 2 == 0 ? pane.values : scene.values)[parameter.name] = randomValue(parameter, random);
        }
        if (random() % 3 == 0) pane.model = pane.normalMap = file();
    }
    if (random() % 2 == 0) scene.textures[Slot(random() % slotCount)] = {file(), int(random() % 4)};
    if (random() % 2 == 0) scene.environment = file();
    if (random() % 2 == 0) scene.lesson = Lesson{"\"{}%s\\", "two\nlines"};
    scene.resolution = {1 + random() % 16384, 1 + random() % 16384};
    scene.transparent = random() % 2 == 0;
    return scene;
}

TEST(SceneFile, Version1OpensWhole) {
    const TempFolder folder;
    const Scene expected{.model = folder / "in/models/crate.glb",
                         .textures = {{Slot::Roughness, {folder / "orm.png", 1}}},
                         .environment = folder / "in/sky.hdr",
                         .panes = {{"pbr", {{"shadows", false}}, {}, folder / "in/baked.png", "After"},
                                   {"world-space", {}, builtinPath("assets/models/cube.obj")}},
                         .compare = Compare::Wipe,
                         .values = {{"gloss", Numbers{8}}, {"green", "directx"}, {"light.color", Numbers{1, 0.5, 0}}},
                         .camera = {glm::dvec3(1, 2, 3), glm::dvec3(0, 1, 0), {0, 0, 1}, 45},
                         .resolution = {640, 480},
                         .samples = 1,
                         .transparent = true,
                         .lesson = Lesson{"T", "Words", "a = b", "gloss", "Move it"}};
    EXPECT_EQ(readScene(folder.write("in/scene.json", version1)), expected);

    folder.write("in/models/crate.glb", "");
    const std::string fromWindows = replaceAll(replaceAll(version1, "models/crate", R"(Models\\Crate)"), "\n", "\r\n");
    EXPECT_EQ(readScene(folder.write("in/scene.json", "\xEF\xBB\xBF" + fromWindows)), expected);
}

TEST(SceneFile, AnySceneComesBackEqual) {
    const TempFolder folder;
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Scene scene = randomScene(folder.path(), seed);
        writeScene(folder / "scene.json", scene);
        ASSERT_EQ(readScene(folder / "scene.json"), scene) << seed;
    }
}

TEST(SceneFile, MovesWithItsFolder) {
    const TempFolder folder;
    writeScene(folder.write("old/scene.json", ""),
               {.model = folder / "old/a.obj", .panes = {{folder / "old/toon.glsl"}}});
    std::filesystem::rename(folder / "old", folder / "new");
    const Scene scene = readScene(folder / "new/scene.json");
    EXPECT_EQ(scene.model, folder / "new/a.obj");
    EXPECT_EQ(scene.panes[0].technique, folder / "new/toon.glsl");
}

TEST(SceneFile, ErrorsGiveThePlaceAndTheNextStep) {
    const TempFolder folder;
    const auto errorWith = [&](const char* from, const char* to) {
        return errorOf([&] { return readScene(folder.write("s.json", replaceAll(version1, from, to))); });
    };
    EXPECT_THAT(errorWith("\"shadows\"", "\"shadow\""),
                HasSubstr("panes[0].values.shadow: \"pbr\" has no parameter \"shadow\". Did you mean \"shadows\"?"));
    EXPECT_THAT(errorWith("\"gloss\": 8", "\"gloss\": 800"),
                HasSubstr("values.gloss: this must be a number from 1 to 256"));
    EXPECT_THAT(errorWith("\"version\": 1", "\"version\": 2"), HasSubstr("Update TBN Lab"));
    EXPECT_THAT(errorWith("640", "16385"), HasSubstr("from 1 to 16384"));
    EXPECT_THAT(errorOf([&] {
                    return readScene(folder.write("deep.json", std::string(500000, '[') + std::string(500000, ']')));
                }),
                HasSubstr("not a saved scene"));
}

TEST(SceneFile, AnyMutationGivesASoundSceneOrAnErrorThatNamesTheFile) {
    const TempFolder folder;
    int refused = 0;
    for (unsigned seed = 0; seed < 2000; ++seed) {
        const Path file = folder.write("scene.json", mutated(version1, seed));
        try {
            checkLimits(readScene(file));
        } catch (const Error& error) {
            ASSERT_THAT(error.what(), StartsWith(file.string())) << seed;
            ++refused;
        }
    }
    EXPECT_GT(refused, 1000);
    EXPECT_LT(refused, 2000);
}

}  // namespace
}  // namespace tbn::test
