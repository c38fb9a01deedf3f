#include <random>

#include "renderer/base/text.hpp"
#include "tests/import/importing.hpp"

namespace tbn::test {
namespace {

constexpr const char* square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
constexpr const char* quad = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

class Obj : public testing::Test {
protected:
    Path write(const std::string& text) { return folder.write("model.obj", text); }
    Mesh meshOf(const std::string& text) { return imported(write(text)).parts.at(0).mesh; }

    Material materialOf(const std::string& statements) {
        folder.write("model.mtl", "newmtl paint\n" + statements);
        model = imported(write(std::string("mtllib model.mtl\nusemtl paint\n") + quad));
        return model.materials.at(0);
    }
    std::string nameIn(const Material& material, Slot slot) {
        return model.images.at(material.texture(slot).value().image).name;
    }

    TempFolder folder;
    Model model;
};

TEST_F(Obj, KeepsAQuadAndItsUvsAndGivesItNormals) {
    const Mesh mesh = meshOf(quad);
    EXPECT_THAT(mesh.indices, ElementsAre(0, 1, 2, 0, 2, 3));
    EXPECT_THAT(mesh.startsQuad, ElementsAre(1, 0));
    EXPECT_THAT(mesh.uvs[0], ElementsAre(glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)));
    EXPECT_THAT(mesh.normals, testing::Each(glm::vec3(0, 0, 1)));
    EXPECT_THAT(meshOf(std::string(square) + "vn 0 0 2\nf 1//1 2//1 3//1\n").uvs[0], IsEmpty());
}

TEST_F(Obj, ReadsTheSameHoweverItIsSaved) {
    const Mesh clean = meshOf(quad);
    const std::string text = quad;
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + text, replaceAll(text, "\n", "\r\n"), replaceAll(text, "\n", "\r"),
          replaceAll(text, " ", " \t "), replaceAll(text, "\n", " # a note, 1 2 3\n\n  "),
          replaceAll(text, " 3/3", " \\\r\n3/3"), replaceAll(text, "v", "V"), "# From C:\\models\\\n" + text,
          std::string(trim(text)), replaceAll(text, "4/4", "-1/-1"), replaceAll(text, "v 1 1 0", "v +1. 1e0 -.0")}) {
        const Mesh mesh = meshOf(variant);
        EXPECT_TRUE(mesh.positions == clean.positions && mesh.uvs == clean.uvs && mesh.indices == clean.indices)
            << variant;
    }
}

TEST_F(Obj, NamesTheLineThatItCannotRead) {
    EXPECT_THAT(refusal(write("\nv 0,5 0 0\n")), HasSubstr("model.obj:2: this line cannot be read: it has a comma"));
    EXPECT_THAT(refusal(write(std::string(square) + "v one 2 3\n")), HasSubstr("model.obj:5:"));
    EXPECT_THAT(refusal(write(std::string(square) + "f 1 2 9\n")), HasSubstr("vertex 9, but the file has 4"));
    EXPECT_THAT(refusal(write(std::string(square) + "f 1 2 -5\n")), HasSubstr("but the file has 4"));
    EXPECT_THAT(refusal(write(std::string("\xFF\xFEv\0 \0", 6))), HasSubstr("UTF-16"));
}

TEST_F(Obj, SaysWhenItCanTellThatAFileIsCutShort) {
    for (const char* ending : {"v 1 2", "f 1/1 2/2", "f 1/1 2/2 3", "f 1/1 2/2 3/"}) {
        EXPECT_THAT(refusal(write(quad + std::string(ending))), HasSubstr("model.obj:10:")) << ending;
    }
    EXPECT_THAT(imported(write(quad + std::string("v 1 2 3"))).warnings, ElementsAre(HasSubstr("cut short")));
}

TEST_F(Obj, VertexColoursAreSrgbInEitherRange) {
    for (const char* colors : {"1 0.5 0", "255 127.5 0"}) {
        const Mesh mesh = meshOf(fmt::format("v 0 0 0\nv 1 0 0 {}\nv 0 1 0\nf 1 2 3\n", colors));
        EXPECT_TRUE(near(mesh.colors.at(1), {1, 0.21404, 0, 1}));
    }
}

TEST_F(Obj, ALongFileJoinsUpAcrossItsPieces) {
    // Each square counts its vertices backwards, and the material changes at every row.
    constexpr int side = 120;
    std::string text;
    for (int y = 0; y < side; ++y) {
        text += fmt::format("usemtl m{}\n", y % 2);
        for (int x = 0; x < side; ++x) {
            text += fmt::format("v {0} {1} 0\nv {2} {1} 0\nv {2} {3} 0\nv {0} {3} 0\nf -4 -3 \\\n-2 -1\n", x, y, x + 1,
                                y + 1);
        }
    }
    model = imported(write(text));
    ASSERT_EQ(model.parts.size(), 2U);
    for (const Part& part : model.parts) {
        EXPECT_EQ(signedAndTotalArea(part.mesh), glm::dvec2(side * side / 2.0));
        EXPECT_EQ(part.mesh.positions.size(), std::size_t{side} * (side + 1)) << "equal vertices are welded";
    }
}

TEST_F(Obj, ConcavePolygonsAreCoveredExactlyOnce) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const int count = 4 + trial % 20;
        std::vector<glm::dvec2> star;
        std::string text;
        std::string face = "f";
        for (int i = 0; i < count; ++i) {
            const double angle = 6.283185307 * (i + std::uniform_real_distribution(0.0, 0.9)(random)) / count;
            star.push_back(std::uniform_real_distribution(0.1, 1.0)(random) *
                           glm::dvec2(std::cos(angle), std::sin(angle)));
            text += fmt::format("v {:.9f} {:.9f} 0\n", star[i].x, star[i].y);
            face += fmt::format(" {}", i + 1);
        }
        double shoelace = 0;
        for (int i = 0; i < count; ++i) {
            shoelace += (star[i].x * star[(i + 1) % count].y - star[i].y * star[(i + 1) % count].x) / 2;
        }
        EXPECT_TRUE(near(signedAndTotalArea(meshOf(text + face + "\n")), glm::vec2(shoelace))) << text;
    }
}

TEST_F(Obj, AnyChangedCharacterGivesASoundModelOrAnError) {
    const std::string text =
        std::string("mtllib a.mtl\no a\nusemtl b\nv 1 2 3 1 0 0\nvn 0 0 1\n") + quad + "f 1//1 2//1 3//1 4//1 -1//-1\n";
    const std::string_view characters = " \n\r\t\\/#-09e.fv";
    std::mt19937 random(2);
    for (int trial = 0; trial < 500; ++trial) {
        std::string changed = text;
        for (int i = 0; i < 2; ++i) changed[random() % text.size()] = characters[random() % characters.size()];
        errorOf([&] { EXPECT_TRUE(isSound(imported(write(changed)))) << changed; });
    }
}

TEST_F(Obj, EveryBumpKeywordFillsTheNormalSlotAndOptionsAreNotPartOfTheName) {
    folder.write("my map.png", "");
    for (const char* line :
         {"map_Bump -bm 0.5 my map.png", "bump my map.png -bm 0.5", "norm -bm 0,5 \"my map.png\"  ",
          "MAP_KN -blendu on -s 1 1 -bm 0.5 C:\\old\\My Map.PNG", "map_bump -bm .5 my map.png # note"}) {
        const Material material = materialOf(line);
        EXPECT_EQ(model.images.at(material.texture(Slot::Normal).value().image).path, folder / "my map.png") << line;
        EXPECT_EQ(material.normalScale, 0.5f) << line;
    }
    EXPECT_EQ(nameIn(materialOf("bump height.png\nnorm normal.png"), Slot::Normal), "normal.png");
}

TEST_F(Obj, MapOptionsTileAndClamp) {
    for (const char* options : {"-s 2 3 -o 0.25 0.5", "-o 0.25 0.5 0 -s 2 3 1"}) {
        const TextureUse use =
            materialOf(fmt::format("map_Kd {} -clamp on 1.png", options)).texture(Slot::BaseColor).value();
        EXPECT_TRUE(near(use.textureFromUv * glm::vec3(1), {2.25, 3.5, 1}));
        EXPECT_EQ(use.wrap[1], Wrap::Clamp);
        EXPECT_EQ(model.images.at(0).name, "1.png");
    }
}

TEST_F(Obj, PhongBecomesMetallicRoughness) {
    const Material glass = materialOf("Kd 0.1 0.2 0.3\nNs 30\nTr 0.75\nKe 2");
    EXPECT_TRUE(near(glass.baseColor, {0.1, 0.2, 0.3, 0.25}));
    EXPECT_TRUE(near(glass.emission, {2, 2, 2}));
    EXPECT_EQ(glass.alphaMode, AlphaMode::Blend);
    EXPECT_FLOAT_EQ(glass.roughness, 0.5f) << "2 / roughness^4 - 2 is 30";

    const Material leaf =
        materialOf("Kd 0 0 0\nmap_Kd leaf.png\nmap_d leaf.png\nmap_Ns leaf_spec.png\nmap_Pm leaf_arm.png");
    EXPECT_EQ(leaf.baseColor, glm::vec4(1));
    EXPECT_EQ(leaf.alphaMode, AlphaMode::Blend);
    EXPECT_FALSE(leaf.texture(Slot::Opacity) || leaf.texture(Slot::Roughness));
    EXPECT_EQ(leaf.texture(Slot::Metallic).value().channel, 2);
    EXPECT_EQ(nameIn(materialOf("map_Ns leaf_rough.png"), Slot::Roughness), "leaf_rough.png");
}

TEST_F(Obj, FindsItsLibraryOrSaysThatItIsMissing) {
    const Path library =
        folder.write("Materials/Old Paint.mtl", "\xEF\xBB\xBFnewmtl red one\r\nKd 1 0 0\r\nmap_Ke glow.png\r\n");
    folder.write("Materials/glow.png", "");
    const auto readWith = [&](const std::string& names) {
        return imported(write("\xEF\xBB\xBFmtllib " + names + "\nusemtl red one \n" + quad));
    };
    model = readWith("materials\\old paint.MTL");
    EXPECT_EQ(model.materials.at(0).baseColor, glm::vec4(1, 0, 0, 1));
    EXPECT_THAT(model.companions, ElementsAre(library));
    EXPECT_EQ(model.images.at(0).path, folder / "Materials/glow.png");
    EXPECT_THAT(readWith("gone.mtl").warnings, ElementsAre(HasSubstr("\"gone.mtl\" is missing")));

    folder.write("model.mtl", "newmtl red one\nKd 0.5 0 0\n");
    folder.write("other.mtl", "newmtl blue\n");
    EXPECT_EQ(readWith("renamed.mtl").materials.at(0).baseColor.r, 0.5f);
    EXPECT_EQ(readWith("other.mtl model.mtl").materials.at(0).baseColor.r, 0.5f);
    EXPECT_THAT(readWith("other.mtl").warnings, ElementsAre(HasSubstr("\"red one\" is in no material library")));
}

TEST(BuiltinModels, OpenWithTheirTextures) {
    const Model sphere = imported(builtinPath("assets/models/sphere.obj"));
    EXPECT_TRUE(isSound(sphere));
    EXPECT_THAT(sphere.warnings, IsEmpty());
    EXPECT_GT(loadImage(sphere.images.at(sphere.materials.at(0).texture(Slot::Normal).value().image)).width, 0);
}

}  // namespace
}  // namespace tbn::test
