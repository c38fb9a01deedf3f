#include "renderer/base/text.hpp"
#include "tests/import/importing.hpp"

namespace tbn::test {
namespace {

constexpr const char* coloredQuadPly = R"(ply
format ascii 1.0
element vertex 4
property float x
property float y
property float z
property uchar red
property uchar green
property uchar blue
element face 1
property list uchar int vertex_indices
end_header
0 0 0 255 128 0
1 0 0 255 128 0
1 1 0 255 128 0
0 1 0 255 128 0
4 0 1 2 3
)";

constexpr const char* triangleStl = R"(solid one
facet normal 0 0 0
outer loop
vertex 0 0 0
vertex 1 0 0
vertex 0 1 0
endloop
endfacet
endsolid one
)";

/// A quad 200 cm tall in a Z-up scene, facing -Y, with mirrored tangents and a normal map on another machine.
constexpr const char* standingQuadFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
 FBXVersion: 7400
 Creator: "CREATOR"
}
GlobalSettings: {
 Properties70: {
  P: "UpAxis", "int", "Integer", "",2
  P: "FrontAxis", "int", "Integer", "",1
  P: "FrontAxisSign", "int", "Integer", "",-1
  P: "CoordAxis", "int", "Integer", "",0
  P: "UnitScaleFactor", "double", "Number", "",1
 }
}
Objects: {
 Geometry: 1, "Geometry::wall", "Mesh" {
  Vertices: *12 { a: 0,0,0, 100,0,0, 100,0,200, 0,0,200 }
  PolygonVertexIndex: *4 { a: 0,1,2,-4 }
  LayerElementNormal: 0 {
   MappingInformationType: "ByVertice"
   ReferenceInformationType: "Direct"
   Normals: *12 { a: 0,-1,0, 0,-1,0, 0,-1,0, 0,-1,0 }
  }
  LayerElementTangent: 0 {
   MappingInformationType: "ByVertice"
   ReferenceInformationType: "Direct"
   Tangents: *12 { a: -1,0,0, -1,0,0, -1,0,0, -1,0,0 }
  }
  LayerElementBinormal: 0 {
   MappingInformationType: "ByVertice"
   ReferenceInformationType: "Direct"
   Binormals: *12 { a: 0,0,1, 0,0,1, 0,0,1, 0,0,1 }
  }
  LayerElementMaterial: 0 {
   MappingInformationType: "AllSame"
   ReferenceInformationType: "IndexToDirect"
   Materials: *1 { a: 0 }
  }
  Layer: 0 {
   LayerElement: { Type: "LayerElementNormal"
    TypedIndex: 0 }
   LayerElement: { Type: "LayerElementTangent"
    TypedIndex: 0 }
   LayerElement: { Type: "LayerElementBinormal"
    TypedIndex: 0 }
   LayerElement: { Type: "LayerElementMaterial"
    TypedIndex: 0 }
  }
 }
 Model: 2, "Model::wall", "Mesh" {
  Version: 232
 }
 Material: 3, "Material::plaster", "" {
  ShadingModel: "phong"
  Properties70: {
   P: "BumpFactor", "double", "Number", "",0.5
   P: "ReflectionFactor", "Number", "", "A",0.75
  }
 }
 Texture: 4, "Texture::bumps", "" {
  RelativeFilename: "C:\Users\artist\Wall Normal.png"
  ModelUVScaling: 2,4
 }
 Video: 5, "Video::bumps", "Clip" {
  RelativeFilename: "C:\Users\artist\Wall Normal.png"
  CONTENT
 }
}
Connections: {
 C: "OO",2,0
 C: "OO",1,2
 C: "OO",3,2
 C: "OP",4,3, "NormalMap"
 C: "OO",5,4
}
)";

/// A triangle in a Z-up scene, placed by NODES. Its skin follows one joint, bound at the origin.
constexpr const char* triangleDae = R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="mesh"><mesh>
 <source id="p"><float_array id="pa" count="9">0 0 0 1 0 0 0 0 1</float_array><technique_common>
  <accessor source="#pa" count="3" stride="3">
   <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
  </accessor></technique_common></source>
 <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
 <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_controllers><controller id="skin"><skin source="#mesh">
 <bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>
 <source id="j"><Name_array id="ja" count="1">bone</Name_array><technique_common>
  <accessor source="#ja" count="1"><param name="JOINT" type="name"/></accessor></technique_common></source>
 <source id="b"><float_array id="ba" count="16">1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</float_array><technique_common>
  <accessor source="#ba" count="1" stride="16"><param type="float4x4"/></accessor></technique_common></source>
 <source id="w"><float_array id="wa" count="1">1</float_array><technique_common>
  <accessor source="#wa" count="1"><param name="WEIGHT" type="float"/></accessor></technique_common></source>
 <joints><input semantic="JOINT" source="#j"/><input semantic="INV_BIND_MATRIX" source="#b"/></joints>
 <vertex_weights count="3"><input semantic="JOINT" source="#j" offset="0"/>
  <input semantic="WEIGHT" source="#w" offset="1"/><vcount>1 1 1</vcount><v>0 0 0 0 0 0</v></vertex_weights>
</skin></controller></library_controllers>
<library_visual_scenes><visual_scene id="scene">NODES</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
)";

class Assimp : public testing::Test {
protected:
    Model readFbx(const std::string& content = "", const std::string& creator = "") {
        const std::string text = replaceAll(replaceAll(standingQuadFbx, "CONTENT", content), "CREATOR", creator);
        return imported(folder.write("wall.fbx", replaceAll(text, " }", "\n}")));
    }
    Part readDae(const std::string& nodes) {
        return imported(folder.write("a.dae", replaceAll(triangleDae, "NODES", nodes))).parts.at(0);
    }

    TempFolder folder;
};

TEST_F(Assimp, APlyKeepsItsQuadAndGetsLinearOpaqueColours) {
    for (const std::string start : {"", "\xEF\xBB\xBF"}) {
        const Mesh mesh = imported(folder.write("QUAD.PLY", start + coloredQuadPly)).parts.at(0).mesh;
        EXPECT_THAT(mesh.startsQuad, ElementsAre(1, 0));
        EXPECT_TRUE(near(mesh.colors.at(0), {1, 0.21586, 0, 1}));
    }
}

TEST_F(Assimp, APlyOrStlThatIsCutAnywhereIsRefused) {
    const std::string_view ply = coloredQuadPly;
    for (std::size_t size = 3; size < ply.size() - 1; size += size < ply.size() - 12 ? 13 : 1) {
        EXPECT_THAT(refusal(folder.write("cut.ply", ply.substr(0, size))), HasSubstr("cut short")) << size;
    }
    const std::string_view stl = triangleStl;
    EXPECT_THAT(refusal(folder.write("cut.stl", stl.substr(0, stl.find("endsolid")))), HasSubstr("cut short"));
    EXPECT_TRUE(near(imported(folder.write("whole.stl", stl)).parts.at(0).mesh.normals.at(0), {0, 0, 1}));
}

TEST_F(Assimp, AnFbxStandsUpInMetresWithItsOwnTangents) {
    const Model model = readFbx();
    const Part& part = model.parts.at(0);
    EXPECT_FALSE(model.prescribesConvention);
    EXPECT_TRUE(near(worldCorner(part, 2), {1, 2, 0}));
    EXPECT_THAT(part.mesh.startsQuad, ElementsAre(1, 0));
    EXPECT_THAT(part.mesh.tangents, testing::AllOf(testing::SizeIs(4), testing::Each(glm::vec4(-1, 0, 0, -1))));
}

TEST_F(Assimp, AnFbxTextureIsEmbeddedOrElseFoundByName) {
    const Path beside = folder.write("Textures/wall normal.png", "");
    const Model moved = readFbx();
    EXPECT_EQ(moved.images.at(moved.materials.at(0).texture(Slot::Normal).value().image).path, beside);
    EXPECT_EQ(moved.materials[0].normalScale, 0.5f);

    const ImageSource inside = readFbx(R"(Content: "YWJj")").images.at(0);
    EXPECT_EQ(inside.name, "Wall Normal.png");
    ASSERT_TRUE(inside.embedded);
    EXPECT_EQ(asText(*inside.embedded), "abc");
}

TEST_F(Assimp, BlendersFbxHasItsOwnMeaningForTilingAndReflection) {
    const auto tilingAndMetalness = [&](const std::string& creator) {
        const Material material = readFbx("", creator).materials.at(0);
        const glm::mat3 textureFromUv = material.texture(Slot::Normal).value().textureFromUv;
        return glm::vec3(textureFromUv[0][0], textureFromUv[1][1], material.metallic);
    };
    EXPECT_TRUE(near(tilingAndMetalness("FBX SDK"), {2, 4, 0}));
    EXPECT_TRUE(near(tilingAndMetalness("Blender (stable FBX IO) - 3.4.1"), {0.5, 0.25, 0.75}));
}

TEST_F(Assimp, ColladaInstancesStandUp) {
    const Part part = readDae(R"(<node id="a"><translate>0 0 5</translate><instance_geometry url="#mesh"/>
        <node id="b"><rotate>0 0 1 90</rotate><instance_geometry url="#mesh"/></node></node>)");
    ASSERT_EQ(part.worldFromObject.size(), 2U);
    EXPECT_TRUE(near(worldCorner(part, 2, 0), {0, 6, 0}));
    EXPECT_TRUE(near(worldCorner(part, 1, 1), {0, 5, -1})) << "X turns to the file's Y, which is our -Z";
}

TEST_F(Assimp, ASkinFollowsItsJoint) {
    const Part part = readDae(R"(<node id="bone" sid="bone" name="bone" type="JOINT"><translate>7 0 0</translate></node>
        <node id="a"><instance_controller url="#skin"><skeleton>#bone</skeleton></instance_controller></node>)");
    EXPECT_TRUE(near(worldCorner(part, 2), {7, 1, 0}));
}

TEST_F(Assimp, NodesPastTheDepthLimitAreRefused) {
    std::string nodes = R"(<instance_geometry url="#mesh"/>)";
    for (int i = 0; i < limits::nodeDepth; ++i) nodes = fmt::format("<node>{}</node>", nodes);
    EXPECT_THAT(errorOf([&] { return readDae(nodes); }), HasSubstr("limit of 1000 levels"));
}

TEST(ModelExtensions, AreKnownInAnyCase) {
    for (const char* name : {"a.GLB", "a.obj", "a.Fbx", "a.3ds"}) EXPECT_TRUE(hasModelExtension(name)) << name;
    for (const char* name : {"a.png", "a.json", "a.mtl", "a"}) EXPECT_FALSE(hasModelExtension(name)) << name;
}

}  // namespace
}  // namespace tbn::test
