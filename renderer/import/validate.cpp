#include "renderer/import/validate.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <set>

#include "renderer/base/error.hpp"
#include "renderer/base/parallel.hpp"
#include "renderer/geometry/normals.hpp"
#include "renderer/import/mesh_building.hpp"

namespace tbn {
namespace {

/// For a vector or matrix. A double must also fit a float.
template <typename T>
bool isFinite(const T& value) {
    if constexpr (std::is_floating_point_v<T>) {
        return std::abs(value) <= std::numeric_limits<float>::max();
    } else {
        bool finite = true;
        for (int i = 0; i < T::length(); ++i) finite &= isFinite(value[i]);
        return finite;
    }
}

template <typename T>
void keepFinite(T& value, const T& fallback) {
    if (!isFinite(value)) value = fallback;
}

/// Returns how many triangles were dropped.
std::size_t dropNonFiniteTriangles(Mesh& mesh) {
    if (std::ranges::all_of(mesh.positions, isFinite<glm::vec3>)) return 0;
    const std::vector<std::uint32_t> indices = std::exchange(mesh.indices, {});
    mesh.startsQuad.clear();
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const auto corners = std::span(indices).subspan(i, 3);
        if (std::ranges::all_of(corners, [&](std::uint32_t corner) { return isFinite(mesh.positions[corner]); })) {
            addPolygon(mesh, corners);
        }
    }
    dropUnusedVertices(mesh);
    return (indices.size() - mesh.indices.size()) / 3;
}

void repair(Mesh& mesh) {
    for (glm::vec4& tangent : mesh.tangents) keepFinite(tangent, glm::vec4(0));
    for (glm::vec4& color : mesh.colors) keepFinite(color, glm::vec4(1));
    for (std::vector<glm::vec2>& uvs : mesh.uvs) {
        for (glm::vec2& uv : uvs) keepFinite(uv, glm::vec2(0));
    }
    mesh = withNormals(std::move(mesh));
}

void repair(Material& material, std::set<std::string>& warnings) {
    const Material plain;
    keepFinite(material.baseColor, plain.baseColor);
    keepFinite(material.emission, plain.emission);
    for (float Material::*number : {&Material::metallic, &Material::roughness, &Material::normalScale,
                                    &Material::occlusionStrength, &Material::alphaCutoff}) {
        keepFinite(material.*number, plain.*number);
    }
    for (std::optional<TextureUse>& use : material.textures) {
        if (!use) continue;
        keepFinite(use->textureFromUv, glm::mat3(1));
        if (use->uvSet == 0 || use->uvSet == 1) continue;
        warnings.insert(fmt::format("Material \"{}\" uses UV set {}. Only sets 0 and 1 are read, so set 0 stands in.",
                                    material.name, use->uvSet));
        use->uvSet = 0;
    }
}

}  // namespace

Model validated(Model model) {
    std::set<std::string> warnings;
    if (std::erase_if(model.parts, [](const Part& part) { return part.mesh.indices.empty(); }) > 0) {
        warnings.insert("Its points and lines are not drawn.");
    }
    std::atomic<std::size_t> dropped = 0;
    parallelFor(model.parts.size(), 1, [&](std::size_t i) {
        Part& part = model.parts[i];
        const std::size_t lost = std::erase_if(part.worldFromObject, [](const glm::dmat4& m) { return !isFinite(m); });
        dropped += lost * part.mesh.triangleCount();
        dropped += dropNonFiniteTriangles(part.mesh);
        if (!part.mesh.indices.empty()) repair(part.mesh);
    });
    std::erase_if(model.parts,
                  [](const Part& part) { return part.mesh.indices.empty() || part.worldFromObject.empty(); });
    if (model.parts.empty()) {
        throw Error("{}: it has no triangles{}. Export it as a mesh with faces.", model.path.string(),
                    dropped > 0 ? " whose positions are numbers" : "");
    }
    if (dropped > 0) {
        warnings.insert(
            fmt::format("{} of its triangles are left out, since their positions are not numbers.", dropped.load()));
    }
    for (Material& material : model.materials) repair(material, warnings);
    warnings.insert(model.warnings.begin(), model.warnings.end());
    model.warnings.assign(warnings.begin(), warnings.end());
    return model;
}

}  // namespace tbn
