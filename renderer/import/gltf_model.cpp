#include "renderer/import/gltf_model.hpp"

#include <algorithm>
#include <tuple>

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "renderer/base/parallel.hpp"
#include "renderer/import/gltf_accessor.hpp"
#include "renderer/import/gltf_extensions.hpp"
#include "renderer/import/gltf_material.hpp"
#include "renderer/import/gltf_primitive.hpp"
#include "renderer/import/mesh_building.hpp"

namespace tbn {
namespace {

glm::dmat4 compose(glm::dvec3 translation, glm::dvec4 rotationXyzw, glm::dvec3 scale) {
    const glm::dquat rotation(rotationXyzw.w, glm::dvec3(rotationXyzw));
    return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(glm::normalize(rotation)), scale);
}

glm::dmat4 parentFromNode(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    return compose(node.translation.size() == 3 ? glm::make_vec3(node.translation.data()) : glm::dvec3(0),
                   node.rotation.size() == 4 ? glm::make_vec4(node.rotation.data()) : glm::dvec4(0, 0, 0, 1),
                   node.scale.size() == 3 ? glm::make_vec3(node.scale.data()) : glm::dvec3(1));
}

struct PlacedNode {
    int depth = 0;  ///< 1 for a root.
    bool isShown = false;
    glm::dmat4 worldFromNode{1};
};

/// Places every node, since a skin's joints need not be in the scene.
std::vector<PlacedNode> placeNodes(const GltfDocument& document, const SizeBudget& budget) {
    const tinygltf::Model& gltf = document.gltf;
    std::vector<PlacedNode> placed(gltf.nodes.size(), {.depth = 1, .isShown = gltf.scenes.empty()});
    if (!gltf.scenes.empty()) {
        for (const int root : document.at(gltf.scenes, std::max(gltf.defaultScene, 0), "scene").nodes) {
            static_cast<void>(document.at(gltf.nodes, root, "node"));
            placed[root].isShown = true;
        }
    }
    for (const tinygltf::Node& node : gltf.nodes) {
        for (const int child : node.children) {
            if (document.at(placed, child, "node").depth == 0) {
                throw document.damaged(fmt::format("node {} has two parents or is its own ancestor", child));
            }
            placed[child].depth = 0;
        }
    }
    std::vector<int> queue;
    for (int node = 0; node < std::ssize(placed); ++node) {
        if (placed[node].depth == 1) queue.push_back(node);
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {
        PlacedNode& node = placed[queue[i]];
        budget.checkDepth(node.depth);
        node.worldFromNode *= parentFromNode(gltf.nodes[queue[i]]);
        for (const int child : gltf.nodes[queue[i]].children) {
            placed[child] = {node.depth + 1, node.isShown || placed[child].isShown, node.worldFromNode};
            queue.push_back(child);
        }
    }
    if (queue.size() < placed.size()) throw document.damaged("a node is its own ancestor");
    return placed;
}

const tinygltf::Value::Object& instanceAttributes(const tinygltf::Node& node) {
    return member(extension(node.extensions, "EXT_mesh_gpu_instancing"), "attributes").Get<tinygltf::Value::Object>();
}

std::size_t instanceCount(const GltfDocument& document, const tinygltf::Node& node) {
    const auto& attributes = instanceAttributes(node);
    return attributes.empty() ? 1 : elementCount(document, integerOr(attributes.begin()->second, -1));
}

void addInstances(const GltfDocument& document, const tinygltf::Node& node, const glm::dmat4& worldFromNode,
                  std::vector<glm::dmat4>& worldFromObject) {
    const std::size_t count = instanceCount(document, node);
    const auto read = [&]<typename T>(const std::string& name, T fallback) {
        const int accessor = integerOr(extension(instanceAttributes(node), name), -1);
        return accessor < 0 ? std::vector<T>(count, fallback) : readAccessor<T>(document, accessor, Elements{0, count});
    };
    const auto translations = read("TRANSLATION", glm::vec3(0));
    const auto rotations = read("ROTATION", glm::vec4(0, 0, 0, 1));
    const auto scales = read("SCALE", glm::vec3(1));
    for (std::size_t i = 0; i < count; ++i) {
        worldFromObject.push_back(worldFromNode * compose(translations[i], rotations[i], scales[i]));
    }
}

/// A mesh in one pose, and everywhere that it stands.
struct Shape {
    const tinygltf::Mesh* mesh = nullptr;
    std::vector<double> morphWeights;
    std::vector<glm::mat4> posedFromRest;
    std::vector<glm::dmat4> worldFromObject;
};

/// The joints alone place a skinned mesh. It is posed around the first, to keep its precision far from the origin.
void poseSkin(const GltfDocument& document, const tinygltf::Skin& skin, const std::vector<PlacedNode>& placed,
              Shape& shape) {
    std::vector<glm::mat4> jointFromRest(skin.joints.size(), glm::mat4(1));
    if (skin.inverseBindMatrices >= 0) {
        jointFromRest = readAccessor<glm::mat4>(document, skin.inverseBindMatrices, Elements{0, skin.joints.size()});
    }
    glm::dvec3 origin(0);
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
        const glm::dmat4 worldFromRest =
            document.at(placed, skin.joints[i], "node").worldFromNode * glm::dmat4(jointFromRest[i]);
        if (i == 0) origin = worldFromRest[3];
        shape.posedFromRest.emplace_back(glm::translate(glm::dmat4(1), -origin) * worldFromRest);
    }
    shape.worldFromObject = {glm::translate(glm::dmat4(1), origin)};
}

void count(const GltfDocument& document, const tinygltf::Mesh& mesh, std::size_t instances, SizeBudget& budget) {
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        budget.add(triangleCount(document, primitive), instances);
    }
}

std::vector<Shape> shapesOf(const GltfDocument& document) {
    const tinygltf::Model& gltf = document.gltf;
    SizeBudget budget(document.path);
    std::vector<Shape> shapes;
    if (gltf.nodes.empty()) {
        for (const tinygltf::Mesh& mesh : gltf.meshes) {
            count(document, mesh, 1, budget);
            shapes.push_back({&mesh, mesh.weights, {}, {glm::dmat4(1)}});
        }
        return shapes;
    }

    const std::vector<PlacedNode> placed = placeNodes(document, budget);
    std::vector<std::size_t> drawn;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (!placed[i].isShown || gltf.nodes[i].mesh < 0) continue;
        const tinygltf::Mesh& mesh = document.at(gltf.meshes, gltf.nodes[i].mesh, "mesh");
        count(document, mesh, instanceCount(document, gltf.nodes[i]), budget);
        if (!mesh.primitives.empty()) drawn.push_back(i);
    }

    std::map<std::tuple<int, int, std::vector<double>>, std::size_t> numbers;
    for (const std::size_t i : drawn) {
        const tinygltf::Node& node = gltf.nodes[i];
        const tinygltf::Mesh& mesh = gltf.meshes[node.mesh];
        const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
        const int skin = mesh.primitives.front().attributes.contains("JOINTS_0") ? node.skin : -1;
        const auto [entry, isNew] = numbers.try_emplace({node.mesh, skin, weights}, shapes.size());
        if (isNew) shapes.push_back({&mesh, weights});
        Shape& shape = shapes[entry->second];
        if (skin < 0) {
            addInstances(document, node, placed[i].worldFromNode, shape.worldFromObject);
        } else if (isNew) {
            poseSkin(document, document.at(gltf.skins, skin, "skin"), placed, shape);
        }
    }
    return shapes;
}

}  // namespace

Model modelOf(const GltfDocument& document, Progress& progress) {
    Model model{.path = document.path, .prescribesConvention = true};
    for (const GltfDocument::StoredBuffer& buffer : document.stored) {
        if (!buffer.path.empty() && buffer.path != document.path) model.companions.push_back(buffer.path);
    }
    if (const auto warning = ignoredExtensions(document)) model.warnings.push_back(*warning);

    const std::vector<Shape> shapes = shapesOf(document);
    GltfMaterials materials(document, model);
    std::vector<std::pair<const tinygltf::Primitive*, GltfPose>> sources;
    for (const Shape& shape : shapes) {
        for (const tinygltf::Primitive& primitive : shape.mesh->primitives) {
            progress.throwIfCancelled();
            model.parts.push_back({shape.mesh->name, {}, materials.add(primitive.material), shape.worldFromObject});
            model.parts.back().gltfPrimitive = {static_cast<int>(shape.mesh - document.gltf.meshes.data()),
                                                static_cast<int>(&primitive - shape.mesh->primitives.data())};
            sources.push_back({&primitive, {shape.morphWeights, shape.posedFromRest}});
        }
    }
    std::atomic<std::size_t> done = 0;
    parallelFor(sources.size(), 1, [&](std::size_t i) {
        model.parts[i].mesh = readPosedPrimitive(document, *sources[i].first, sources[i].second);
        progress.report(readingStage, static_cast<float>(++done) / static_cast<float>(sources.size()));
    });
    return model;
}

}  // namespace tbn
