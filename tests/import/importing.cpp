#include "tests/import/importing.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "renderer/import/mesh_building.hpp"

namespace tbn::test {

Model imported(const Path& path) {
    Progress progress;
    return importModel(path, progress);
}

std::string refusal(const Path& path) {
    return errorOf([&] { return imported(path); });
}

glm::vec3 worldCorner(const Part& part, std::size_t corner, std::size_t instance) {
    return part.worldFromObject.at(instance) * glm::dvec4(part.mesh.positions.at(part.mesh.indices.at(corner)), 1);
}

glm::dvec2 signedAndTotalArea(const Mesh& mesh) {
    glm::dvec2 sum(0);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return glm::dvec3(mesh.positions[mesh.indices[i + k]]); };
        const double area = glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z / 2;
        sum += glm::dvec2(area, std::abs(area));
    }
    return sum;
}

testing::AssertionResult isSound(const Model& model) {
    bool sound = !model.parts.empty();
    for (const Part& part : model.parts) {
        const Mesh& mesh = part.mesh;
        const std::size_t count = mesh.positions.size();
        sound &= part.material < model.materials.size() && !part.worldFromObject.empty();
        sound &= mesh.triangleCount() > 0 && mesh.indices.size() % 3 == 0 && std::ranges::max(mesh.indices) < count;
        sound &=
            mesh.normals.size() == count && (mesh.startsQuad.empty() || mesh.startsQuad.size() == mesh.triangleCount());
        forEachAttribute(mesh, [&](const auto& values) {
            sound &= values.empty() || values.size() == count;
            const std::span numbers(reinterpret_cast<const float*>(values.data()), std::span(values).size_bytes() / 4);
            for (const float number : numbers) sound &= std::isfinite(number);
        });
        for (const glm::vec3& n : mesh.normals) sound &= std::abs(n.x * n.x + n.y * n.y + n.z * n.z - 1) < 1e-2f;
    }
    for (const Material& material : model.materials) {
        for (const auto& use : material.textures) {
            sound &= !use || (use->image < model.images.size() && (use->uvSet == 0 || use->uvSet == 1));
        }
    }
    return testing::AssertionResult(sound) << model.path;
}

testing::AssertionResult near(glm::vec4 actual, glm::vec4 expected, float tolerance) {
    return testing::AssertionResult(glm::distance(actual, expected) <= tolerance)
           << fmt::format("it is {}, {}, {}, {}", actual.x, actual.y, actual.z, actual.w);
}

testing::AssertionResult near(glm::vec3 actual, glm::vec3 expected, float tolerance) {
    return near(glm::vec4(actual, 0), glm::vec4(expected, 0), tolerance);
}

testing::AssertionResult near(glm::vec2 actual, glm::vec2 expected, float tolerance) {
    return near(glm::vec3(actual, 0), glm::vec3(expected, 0), tolerance);
}

}  // namespace tbn::test
