#include "renderer/import/gltf_primitive.hpp"

#include <algorithm>
#include <numeric>

#include "renderer/import/gltf_accessor.hpp"
#include "renderer/import/mesh_building.hpp"

namespace tbn {
namespace {

using Attributes = std::map<std::string, int>;

std::size_t vertexCount(const GltfDocument& document, const tinygltf::Primitive& primitive) {
    const auto positions = primitive.attributes.find("POSITION");
    return positions == primitive.attributes.end() ? 0 : elementCount(document, positions->second);
}

/// Empty if there is no such attribute.
template <typename T>
std::vector<T> readAttribute(const GltfDocument& document, const Attributes& attributes, const std::string& name,
                             Elements vertices) {
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::vector<T>{} : readAccessor<T>(document, found->second, vertices);
}

std::vector<std::uint32_t> readTriangles(const GltfDocument& document, const tinygltf::Primitive& primitive) {
    const std::size_t triangles = triangleCount(document, primitive);
    if (triangles == 0) return {};
    const std::size_t vertices = vertexCount(document, primitive);
    std::vector<std::uint32_t> stored;
    if (primitive.indices >= 0) {
        stored = readIndices(document, primitive.indices);
    } else {
        stored.resize(vertices);
        std::iota(stored.begin(), stored.end(), 0);
    }
    if (const std::uint32_t last = std::ranges::max(stored); last >= vertices) {
        throw document.damaged(fmt::format("a triangle uses vertex {} of a mesh that has {}", last, vertices));
    }
    if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
        stored.resize(3 * triangles);
        return stored;
    }
    std::vector<std::uint32_t> indices;
    for (std::size_t i = 0; i < triangles; ++i) {
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            indices.insert(indices.end(), {stored[i + 1], stored[i + 2], stored[0]});
        } else {
            indices.insert(indices.end(), {stored[i], stored[i + 1 + i % 2], stored[i + 2 - i % 2]});
        }
    }
    return indices;
}

void readVertices(const GltfDocument& document, const Attributes& attributes, Elements vertices, Mesh& mesh) {
    mesh.positions = readAttribute<glm::vec3>(document, attributes, "POSITION", vertices);
    mesh.normals = readAttribute<glm::vec3>(document, attributes, "NORMAL", vertices);
    // glTF says to ignore tangents that come without normals.
    if (!mesh.normals.empty()) mesh.tangents = readAttribute<glm::vec4>(document, attributes, "TANGENT", vertices);
    mesh.colors = readAttribute<glm::vec4>(document, attributes, "COLOR_0", vertices);
    for (std::size_t set = 0; set < mesh.uvs.size(); ++set) {
        mesh.uvs[set] = readAttribute<glm::vec2>(document, attributes, fmt::format("TEXCOORD_{}", set), vertices);
        for (glm::vec2& uv : mesh.uvs[set]) uv.y = 1 - uv.y;
    }
}

void morph(const GltfDocument& document, const Attributes& target, float weight, Elements vertices, Mesh& mesh) {
    const auto add = [&](const std::string& name, auto& values) {
        if (values.empty()) return;
        const auto offsets = readAttribute<glm::vec3>(document, target, name, vertices);
        for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
            for (int axis = 0; axis < 3; ++axis) values[vertex][axis] += weight * offsets[vertex][axis];
        }
    };
    add("POSITION", mesh.positions);
    add("NORMAL", mesh.normals);
    add("TANGENT", mesh.tangents);
}

void skin(const GltfDocument& document, const Attributes& attributes, std::span<const glm::mat4> posedFromRest,
          Elements vertices, Mesh& mesh) {
    std::vector<glm::mat4> sums(vertices.count, glm::mat4(0));
    for (int set = 0;; ++set) {
        const auto joints = readAttribute<glm::vec4>(document, attributes, fmt::format("JOINTS_{}", set), vertices);
        const auto weights = readAttribute<glm::vec4>(document, attributes, fmt::format("WEIGHTS_{}", set), vertices);
        if (joints.empty() || weights.empty()) break;
        for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
            for (int i = 0; i < 4; ++i) {
                if (weights[vertex][i] == 0) continue;
                const float joint = joints[vertex][i];
                if (!(joint >= 0 && joint < static_cast<float>(posedFromRest.size()))) {
                    throw document.damaged("a vertex follows a joint that its skin does not have");
                }
                sums[vertex] += weights[vertex][i] * posedFromRest[static_cast<std::size_t>(joint)];
            }
        }
    }
    applySkin(mesh, sums);
}

}  // namespace

std::size_t triangleCount(const GltfDocument& document, const tinygltf::Primitive& primitive) {
    const std::size_t vertices = vertexCount(document, primitive);
    if (vertices == 0) return 0;
    const std::size_t corners = primitive.indices >= 0 ? elementCount(document, primitive.indices) : vertices;
    switch (primitive.mode) {
        case TINYGLTF_MODE_TRIANGLES: return corners / 3;
        case TINYGLTF_MODE_TRIANGLE_STRIP:
        case TINYGLTF_MODE_TRIANGLE_FAN: return std::max<std::size_t>(corners, 2) - 2;
        default: return 0;
    }
}

Mesh readPrimitive(const GltfDocument& document, const tinygltf::Primitive& primitive) {
    Mesh mesh{.indices = readTriangles(document, primitive)};
    readVertices(document, primitive.attributes, {0, vertexCount(document, primitive)}, mesh);
    return mesh;
}

Mesh readPosedPrimitive(const GltfDocument& document, const tinygltf::Primitive& primitive, const GltfPose& pose) {
    Mesh mesh{.indices = readTriangles(document, primitive)};
    if (mesh.indices.empty()) return mesh;
    // Many primitives may share one long accessor.
    const std::uint32_t first = std::ranges::min(mesh.indices);
    for (std::uint32_t& index : mesh.indices) index -= first;
    const Elements vertices{first, std::size_t{1} + std::ranges::max(mesh.indices)};

    readVertices(document, primitive.attributes, vertices, mesh);
    for (std::size_t i = 0; i < std::min(primitive.targets.size(), pose.morphWeights.size()); ++i) {
        const auto weight = static_cast<float>(pose.morphWeights[i]);
        if (weight != 0) morph(document, primitive.targets[i], weight, vertices, mesh);
    }
    if (!pose.posedFromRest.empty()) skin(document, primitive.attributes, pose.posedFromRest, vertices, mesh);
    dropUnusedVertices(mesh);
    return mesh;
}

}  // namespace tbn
