#include "renderer/import/assimp_model.hpp"

#include <algorithm>
#include <map>

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/import/assimp_files.hpp"
#include "renderer/import/assimp_material.hpp"
#include "renderer/import/cut_short.hpp"
#include "renderer/import/mesh_building.hpp"
#include "renderer/import/older_materials.hpp"

namespace tbn {
namespace {

glm::dmat4 matrixOf(aiMatrix4x4 rows) {
    return glm::transpose(glm::make_mat4(rows[0]));
}

glm::vec3 vectorOf(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

/// Only newer assimp puts an FBX's axes and unit into the root node, so that node's own transform is not used.
glm::dmat4 worldFromFbx(const aiMetadata& metadata) {
    glm::dmat4 rows(1);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        metadata.Get(name, axis);
        metadata.Get(name + "Sign", sign);
        rows[row] = glm::dvec4(0);
        rows[row++][std::clamp(axis, 0, 2)] = sign < 0 ? -1 : 1;
    }
    if (glm::determinant(rows) == 0) rows = glm::dmat4(1);
    double centimetres = 1;
    if (float single = 0; metadata.Get("UnitScaleFactor", single)) centimetres = single;
    metadata.Get("UnitScaleFactor", centimetres);
    return glm::scale(glm::transpose(rows), glm::dvec3(centimetres > 0 ? centimetres / 100 : 1));
}

glm::dmat4 worldFromRoot(const aiScene& scene, const Path& path) {
    const std::string extension = extensionOf(path);
    if (extension == ".fbx" && scene.mMetaData != nullptr) return worldFromFbx(*scene.mMetaData);
    const glm::dmat4 own = matrixOf(scene.mRootNode->mTransformation);
    const bool staysZUp = extension == ".blend" || extension == ".3mf" || extension == ".amf";
    return staysZUp ? glm::dmat4(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1) * own : own;
}

struct Placements {
    std::map<unsigned, std::vector<glm::dmat4>> ofMesh;
    std::map<std::string, glm::dmat4> ofNode;
};

void place(const aiScene& scene, const aiNode& node, const glm::dmat4& worldFromNode, int depth, SizeBudget& budget,
           Placements& placements) {
    budget.checkDepth(depth);
    placements.ofNode.emplace(node.mName.C_Str(), worldFromNode);
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
        if (mesh >= scene.mNumMeshes) continue;
        budget.add(scene.mMeshes[mesh]->mNumFaces, 1);
        placements.ofMesh[mesh].push_back(worldFromNode);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        if (child == nullptr) continue;
        place(scene, *child, worldFromNode * matrixOf(child->mTransformation), depth + 1, budget, placements);
    }
}

Mesh verticesOf(const aiMesh& source) {
    const auto convert = [&](const void* present, const auto& valueOf) {
        std::vector<decltype(valueOf(0))> values(present != nullptr ? source.mNumVertices : 0);
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = valueOf(i);
        return values;
    };
    Mesh mesh;
    mesh.positions = convert(source.mVertices, [&](std::size_t i) { return vectorOf(source.mVertices[i]); });
    mesh.normals = convert(source.mNormals, [&](std::size_t i) { return vectorOf(source.mNormals[i]); });
    if (source.HasNormals() && source.HasTangentsAndBitangents()) {
        mesh.tangents = convert(source.mTangents, [&](std::size_t i) {
            const glm::vec3 tangent = vectorOf(source.mTangents[i]);
            const float side = glm::dot(glm::cross(mesh.normals[i], tangent), vectorOf(source.mBitangents[i]));
            return glm::vec4(tangent, side < 0 ? -1 : 1);
        });
    }
    for (std::size_t set = 0; set < mesh.uvs.size(); ++set) {
        const aiVector3D* uvs = source.mTextureCoords[set];
        mesh.uvs[set] = convert(uvs, [&](std::size_t i) { return glm::vec2(uvs[i].x, uvs[i].y); });
    }
    const aiColor4D* colors = source.mColors[0];
    mesh.colors = convert(colors, [&](std::size_t i) {
        return linearColor({colors[i].r, colors[i].g, colors[i].b, colors[i].a});
    });
    // assimp gives colours without alpha an alpha of 0.
    if (std::ranges::none_of(mesh.colors, [](glm::vec4 color) { return color.a > 0; })) {
        for (glm::vec4& color : mesh.colors) color.a = 1;
    }
    return mesh;
}

/// Brings a skinned mesh into the scene's pose, in the space of its node.
void pose(const aiMesh& source, const Placements& placements, const glm::dmat4& worldFromObject, Mesh& mesh) {
    if (!source.HasBones() || glm::determinant(worldFromObject) == 0) return;
    std::vector<glm::mat4> sums(mesh.positions.size(), glm::mat4(0));
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const auto joint = placements.ofNode.find(bone->mName.C_Str());
        if (joint == placements.ofNode.end()) return;
        const glm::mat4 posedFromRest = glm::inverse(worldFromObject) * joint->second * matrixOf(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mVertexId < sums.size()) sums[weight.mVertexId] += weight.mWeight * posedFromRest;
        }
    }
    applySkin(mesh, sums);
}

Error unreadable(const Path& path, std::string_view cause) {
    cause = cause.empty() ? "it holds no scene" : trim(cause).substr(0, 300);
    return Error("{}: it cannot be read as a model: {}. Export it again, as glTF if you can.", path.string(),
                 cause.substr(0, cause.find_last_not_of(".!") + 1));
}

Mesh meshOf(const aiMesh& source, const Path& path) {
    Mesh mesh = verticesOf(source);
    for (const aiFace& face : std::span(source.mFaces, source.mFaces != nullptr ? source.mNumFaces : 0)) {
        const std::span corners(face.mIndices, face.mNumIndices);
        if (std::ranges::any_of(corners, [&](unsigned corner) { return corner >= mesh.positions.size(); })) {
            throw unreadable(path, "a face uses a vertex that is not there");
        }
        addPolygon(mesh, corners);
    }
    return mesh;
}

}  // namespace

Model readWithAssimp(const Path& path) {
    Model model{.path = path};
    Assimp::Importer importer;
    importer.SetIOHandler(new AssimpFiles(model));  // The importer deletes it.

    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    if (isCutShort(path)) throw unreadable(path, "it is cut short");
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    if (scene == nullptr || scene->mRootNode == nullptr) throw unreadable(path, importer.GetErrorString());

    SizeBudget budget(path);
    Placements placements;
    place(*scene, *scene->mRootNode, worldFromRoot(*scene, path), 1, budget, placements);
    AssimpMaterials materials(*scene, model);
    for (const auto& [index, worldFromObject] : placements.ofMesh) {
        const aiMesh& source = *scene->mMeshes[index];
        Mesh mesh = meshOf(source, path);
        pose(source, placements, worldFromObject.front(), mesh);
        weldVertices(mesh);
        model.parts.push_back(
            {source.mName.C_Str(), std::move(mesh), materials.add(source.mMaterialIndex), worldFromObject});
    }
    if (model.materials.size() == 1 && model.materials.front().name == "SkeletonMaterial") {
        model.warnings.emplace_back("It has no meshes, so its nodes are shown as bones.");
    }
    return model;
}

bool assimpReadsExtension(const std::string& extension) {
    return Assimp::Importer().IsExtensionSupported(extension);
}

}  // namespace tbn
