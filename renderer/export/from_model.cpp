#include <algorithm>

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "renderer/export/materials.hpp"
#include "renderer/export/sources.hpp"
#include "renderer/geometry/frame.hpp"

namespace tbn {
namespace {

/// glTF's nodes can turn, scale and move, but not shear.
bool shears(const glm::dmat4& transform) {
    const auto cosine = [&](int a, int b) {
        return std::abs(glm::dot(glm::normalize(glm::dvec3(transform[a])), glm::normalize(glm::dvec3(transform[b]))));
    };
    return cosine(0, 1) + cosine(1, 2) + cosine(2, 0) > 1e-6;
}

/// The mesh with all of a transform but its translation applied.
Mesh transformed(Mesh mesh, const glm::dmat4& transform) {
    const FrameTransform frames(transform);
    for (glm::vec3& position : mesh.positions) position = glm::dmat3(transform) * glm::dvec3(position);
    for (std::size_t vertex = 0; vertex < mesh.tangents.size(); ++vertex) {
        glm::vec4& tangent = mesh.tangents[vertex];
        tangent = {frames.frame(mesh.normals[vertex], tangent)[0], frames.mirrors() ? -tangent.w : tangent.w};
    }
    for (glm::vec3& normal : mesh.normals) normal = frames.normal(normal);
    for (std::size_t first = 0; frames.mirrors() && first < mesh.indices.size(); first += 3) {
        std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
    }
    return mesh;
}

int addMesh(const Model& model, const Part& part, Mesh mesh, GlbBuilder& builder) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = static_cast<int>(part.material);
    primitive.indices = builder.replaceIndices(-1, mesh.indices);
    // A primitive must have every UV set that its material reads, and the sets are numbered without gaps.
    for (const std::optional<TextureUse>& use : model.materials[part.material].textures) {
        if (use) mesh.uvs[use->uvSet].resize(mesh.positions.size());
    }
    if (!mesh.uvs[1].empty()) mesh.uvs[0].resize(mesh.positions.size());
    for (std::vector<glm::vec2>& uvs : mesh.uvs) {
        for (glm::vec2& uv : uvs) uv.y = 1 - uv.y;
    }
    for (glm::vec4& color : mesh.colors) color = glm::clamp(color, 0.0f, 1.0f);

    const auto add = [&](const char* name, const auto& values) {
        if (!values.empty()) primitive.attributes[name] = builder.replaceAttribute(-1, values);
    };
    add("POSITION", mesh.positions);
    add("NORMAL", mesh.normals);
    add("TANGENT", mesh.tangents);
    add("TEXCOORD_0", mesh.uvs[0]);
    add("TEXCOORD_1", mesh.uvs[1]);
    add("COLOR_0", mesh.colors);

    tinygltf::Mesh& added = builder.gltf.meshes.emplace_back();
    added.name = asUtf8(part.name);
    added.primitives = {primitive};
    return static_cast<int>(builder.gltf.meshes.size()) - 1;
}

void addNode(const Part& part, int mesh, const glm::dmat4& worldFromNode, tinygltf::Model& gltf) {
    gltf.scenes.front().nodes.push_back(static_cast<int>(gltf.nodes.size()));
    tinygltf::Node& node = gltf.nodes.emplace_back();
    node.name = asUtf8(part.name);
    node.mesh = mesh;
    if (worldFromNode != glm::dmat4(1))
        node.matrix.assign(glm::value_ptr(worldFromNode), glm::value_ptr(worldFromNode) + 16);
}

}  // namespace

Bytes glbFromModel(const Model& model, const ModelEdits& edits, std::vector<std::string>& warnings) {
    const GltfDocument nothing;
    GlbBuilder builder(nothing);
    builder.gltf.asset.generator = "tbnlab";
    builder.gltf.scenes.emplace_back();
    builder.gltf.defaultScene = 0;
    addMaterials(model, edits, builder, warnings);

    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        const Part& part = model.parts[i];
        Mesh mesh = part.mesh;
        turn(mesh, edits.parts[i].turn);
        mesh = withStorableFrames(std::move(mesh), model.materials[part.material].normalUvSet(),
                                  edits.parts[i].mikkTSpace);
        int shared = -1;
        for (const glm::dmat4& transform : part.worldFromObject) {
            if (glm::determinant(transform) == 0) continue;
            if (shears(transform)) {
                glm::dmat4 translation(1);
                translation[3] = transform[3];
                addNode(part, addMesh(model, part, transformed(mesh, transform), builder), translation, builder.gltf);
                continue;
            }
            if (shared < 0) shared = addMesh(model, part, mesh, builder);
            addNode(part, shared, transform, builder.gltf);
        }
    }
    if (builder.gltf.nodes.empty())
        throw Error("{}: all of it is scaled to nothing. Export it again.", model.path.string());

    warnings.insert(warnings.end(), model.warnings.begin(), model.warnings.end());
    const std::string format = extensionOf(model.path);
    if (format != ".obj" && format != ".stl" && format != ".ply") {
        warnings.emplace_back(
            "The GLB holds the meshes as they stand. Any hierarchy, skeleton or animation is left out.");
    }
    return std::move(builder).finish();
}

}  // namespace tbn
