#include "renderer/import/file_search.hpp"
#include "renderer/import/texture_set.hpp"
#include "tests/import/importing.hpp"

namespace tbn::test {
namespace {

/// The file that a reference in source/model.fbx leads to, among these.
Path found(const std::string& reference, const std::vector<Path>& files) {
    const TempFolder folder;
    for (const Path& file : files) folder.write(file, "");
    const ImageSource image = FileSearch(folder.write("source/model.fbx", "")).image(reference);
    return image.path.lexically_normal().lexically_relative(folder.path());
}

TEST(TextureSearch, TheWrittenPathComesFirst) {
    EXPECT_EQ(found("a/wall.png", {"source/wall.png", "source/a/wall.png"}), "source/a/wall.png");
    EXPECT_EQ(found("wall.png", {"source/Wall.png", "source/wall.png"}), "source/wall.png");
    EXPECT_EQ(found("..\\ART\\Wall.PNG", {"art/wall.png", "source/wall.png"}), "art/wall.png");
    EXPECT_EQ(found("old%20wall+1.png", {"source/old wall+1.png"}), "source/old wall+1.png");
    EXPECT_EQ(found("100%25.png", {"source/100%25.png"}), "source/100%25.png");
}

TEST(TextureSearch, AStalePathLeadsToTheNameNearTheModel) {
    const std::string stale = R"(C:\Users\artist\oak\wall.png)";
    for (const Path file :
         {"source/WALL.png", "source/Textures/wall.png", "textures/wall.png", "source/model.fbm/wall.png"}) {
        EXPECT_EQ(found(stale, {file}), file);
    }
    EXPECT_EQ(found(stale, {"source/wall.png", "source/oak/wall.png"}), "source/oak/wall.png");
    EXPECT_EQ(found("file:///D:/my%20art/wall.png", {"source/wall.png"}), "source/wall.png");
    EXPECT_EQ(found("wall.tga", {"source/wall.mtl", "source/wall.old.png", "source/wall.png"}), "source/wall.png");
}

TEST(TextureSearch, AMissingImageListsThePlacesTried) {
    const TempFolder folder;
    folder.write("textures/other.png", "");
    const ImageSource image = FileSearch(folder / "model.obj").image("old\\wall.png");

    ASSERT_TRUE(image.missing());
    EXPECT_THAT(image.placesTried,
                ElementsAre(folder / "old/wall.png", folder / "wall.png", folder / "textures/wall.png"));
    EXPECT_THAT(errorOf([&] { return loadImage(image); }), HasSubstr((folder / "textures/wall.png").string()));
}

TEST(TextureSet, TheLastWordThatNamesARoleDecides) {
    const std::vector<std::pair<Path, Slot>> names = {{"metal_plate_02_diff_1k.jpg", Slot::BaseColor},
                                                      {"metal_plate_02_nor_gl_1k.jpg", Slot::Normal},
                                                      {"Metal049A_1K-JPG_NormalDX.png", Slot::Normal},
                                                      {"Metal049A_1K-JPG_Metalness.jpg", Slot::Metallic},
                                                      {"Rocks_AmbientOcclusion.png", Slot::Occlusion},
                                                      {"rough wood Base Color.tif", Slot::BaseColor},
                                                      {"T_Crate_N.tga", Slot::Normal},
                                                      {"lampEmissiveColor.png", Slot::Emission},
                                                      {"LEAF-OPACITY.PNG", Slot::Opacity},
                                                      {"normal/roughness.png", Slot::Roughness},
                                                      {"bricks_disp_4k.exr", Slot::Normal}};
    for (const auto& [name, slot] : names) EXPECT_THAT(slotsFromName(name), ElementsAre(SlotGuess{slot})) << name;

    for (const char* name : {"north.png", "3d model.png", "metal_plate_specular.png", ""}) {
        EXPECT_THAT(slotsFromName(name), IsEmpty()) << name;
    }
    EXPECT_TRUE(namesHeightMap("bricks_disp_4k.exr"));
    EXPECT_FALSE(namesHeightMap("lamp_normalbump.png"));
}

TEST(TextureSet, APackedMapFillsSeveralSlots) {
    for (const char* name : {"table_arm_1k.jpg", "Crate_OcclusionRoughnessMetallic.png"}) {
        EXPECT_THAT(slotsFromName(name), ElementsAre(SlotGuess{Slot::Occlusion, 0}, SlotGuess{Slot::Roughness, 1},
                                                     SlotGuess{Slot::Metallic, 2}));
    }
}

}  // namespace
}  // namespace tbn::test
