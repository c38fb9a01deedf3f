#include "renderer/scene/technique.hpp"

#include <gmock/gmock.h>

#include "renderer/base/text.hpp"
#include "renderer/scene/catalog.hpp"
#include "tests/scene/mutation.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string body =
    "//@ vertex\nvoid vertex(Vertex v) {}\n//@ fragment\nvec3 shade(Surface s) { return vec3(1); }\n";

TEST(Technique, OneLineDeclaresAWholeParameter) {
    const TempFolder folder;
    const Technique toon = readTechnique(folder.write("toon.glsl", R"(//@ technique "Toon" "Bands"
uniform float width = 2.5f; //@ range(1, 8) log "Of a band"
uniform int edge = 1;       //@ choice(hard, very-soft)
uniform vec3 ink = vec3(0.5); //@ color
/* uniform float hidden = 1; //@ "In a comment" */
//@ when edge=hard: width
)" + body));

    EXPECT_EQ(toon.title, "Toon");
    const Parameter& width = *toon.find("width");
    EXPECT_EQ(width.initial, Value(Numbers{2.5}));
    EXPECT_EQ(width.help, "Of a band");
    EXPECT_TRUE(width.logarithmic);
    EXPECT_FALSE(width.accepts(Numbers{8.1}));
    EXPECT_THAT(toon.whyIdle(width, {{"edge", "very-soft"}}), HasSubstr("edge is hard"));
    EXPECT_THAT(toon.find("edge")->choices, ElementsAre("hard", "very-soft"));
    EXPECT_EQ(toon.find("edge")->initial, Value("very-soft"));
    EXPECT_EQ(toon.find("ink")->initial, Value(Numbers{0.5, 0.5, 0.5}));
    EXPECT_EQ(toon.find("hidden"), nullptr);
}

TEST(Technique, AnIncludeBringsItsParametersNeedsAndProbes) {
    const TempFolder folder;
    const Technique own = readTechnique(folder.write("own.glsl", "#include \"lib/normal_map.glsl\"\n" + body));
    EXPECT_NE(own.find("bump_scale"), nullptr);
    EXPECT_THAT(own.needs, ElementsAre(Need::NormalMap));
    EXPECT_THAT(own.find("channel")->choices, Contains("texel"));
}

TEST(Technique, ReadsTheSameHoweverItIsSaved) {
    const TempFolder folder;
    folder.write("My Parts/shared.glsl", "uniform float tint = 3; //@ range(0, 4)\n");
    const std::string text = "\xEF\xBB\xBF#version 330\n#include \"my parts\\Shared.GLSL\"\n" + body;
    const Technique own = readTechnique(folder.write("own.glsl", replaceAll(text, "\n", "\r\n")));
    ASSERT_NE(own.find("tint"), nullptr);
    EXPECT_EQ(own.find("tint")->initial, Value(Numbers{3}));
}

TEST(Technique, ErrorsGiveTheFileTheLineAndTheCause) {
    const TempFolder folder;
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"uniform float a = 9; //@ range(0, 1)", "default of a"},
             {"uniform float a; //@ range(0, 1)", "needs a default"},
             {"uniform float a = 1; //@ rnage(0, 1)", "Did you mean \"range\""},
             {"uniform mat3 a = mat3(1); //@ \"x\"", "cannot be a mat3"},
             {"uniform int a = 2; //@ choice(x, y)", "from 0 to 1"},
             {"uniform vec3 ambient = vec3(1); //@ color", "already a setting"},
             {"VARYING float3 light;", "GLSL has vec3"},
             {"//@ needs shadows", "shadow_map"},
             {"#include \"lib/normalmap.glsl\"", "Did you mean \"lib/normal_map.glsl\""}}) {
        const Path file = folder.write("bad.glsl", fmt::format("\n{}\n{}", line, body));
        const std::string error = errorOf([&] { return readTechnique(file); });
        EXPECT_THAT(error, StartsWith(file.string() + ":2: "));
        EXPECT_THAT(error, HasSubstr(cause));
    }
}

TEST(Technique, AnIncludeCycleIsAnError) {
    const TempFolder folder;
    folder.write("b.glsl", "#include \"a.glsl\"\n");
    const Path file = folder.write("a.glsl", "#include \"b.glsl\"\n" + body);
    EXPECT_THAT(errorOf([&] { return readTechnique(file); }),
                HasSubstr("b.glsl:1: including \"a.glsl\" here makes a cycle"));
}

TEST(Technique, EachDriversLogIsGivenTheUsersLine) {
    const TempFolder folder;
    ShaderText text;
    folder.write("part.glsl", "first\nsecond");
    text.append(folder.write("own.glsl", "#include \"part.glsl\"\nthird"));
    for (const char* log : {"0:3(7): error", "0(3) : error", "ERROR: 0:3: error"}) {
        EXPECT_EQ(text.explain(log), (folder / "own.glsl").string() + ":2: error");
    }
}

TEST(Technique, AnyMutationGivesSoundParametersOrAnErrorThatNamesTheFile) {
    const TempFolder folder;
    int refused = 0;
    for (unsigned seed = 0; seed < 600; ++seed) {
        const std::string& name = catalog().techniques[seed % catalog().techniques.size()];
        const Path file = folder.write("own.glsl", mutated(readText(loadTechnique(name)->path), seed));
        try {
            for (const Parameter& parameter : readTechnique(file).parameters) {
                ASSERT_EQ(parameter.parse(spell(parameter.initial)), parameter.initial) << seed;
            }
        } catch (const Error& error) {
            ASSERT_THAT(error.what(), HasSubstr(".glsl")) << seed;
            ++refused;
        }
    }
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 550);
}

}  // namespace
}  // namespace tbn::test
