#include "renderer/bake/uv_layout.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <utility>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/geometry/triangle.hpp"

namespace tbn {
namespace {

using UvsByMaterial = std::map<std::string, std::vector<UvTriangle>>;

/// Overlap is judged on a grid of this side.
constexpr int gridSide = 256;

/// The name of the part's material, or its number if it has none.
std::string materialName(const Model& model, const Part& part) {
    const std::string& name = model.materials[part.material].name;
    return name.empty() ? std::to_string(part.material) : name;
}

void requireMaterial(const Model& light, const std::string& name) {
    std::vector<std::string> names;
    for (const Part& part : light.parts) {
        const std::string used = materialName(light, part);
        if (used == name) return;
        if (std::ranges::find(names, used) == names.end()) names.push_back(used);
    }
    throw Error("{}: no material is called \"{}\". {}", light.path.string(), name, suggestion(name, names));
}

/// The share of the map that the triangles cover. Throws if a material covers much of what another does.
double coveredShare(const Model& light, const UvsByMaterial& materials) {
    std::vector<const std::string*> owners(gridSide * gridSide, nullptr);
    for (const auto& material : materials) {
        std::atomic<int> own = 0;
        std::atomic<int> taken = 0;
        std::atomic<const std::string*> rival = nullptr;
        UvRaster(material.second, glm::ivec2(gridSide)).forEachTexel([&](int x, int y, const SurfacePoint&) {
            const std::string* owner = std::exchange(owners[y * gridSide + x], &material.first);
            ++(owner == nullptr ? own : taken);
            if (owner != nullptr) rival = owner;
        });
        if (taken > own / 20 + gridSide) {
            throw Error(
                "{}: the materials \"{}\" and \"{}\" use the same UVs, so each needs a map of its own. Bake them one "
                "at a time with --material NAME.",
                light.path.string(), *rival.load(), material.first);
        }
    }
    return 1 - static_cast<double>(std::ranges::count(owners, nullptr)) / static_cast<double>(owners.size());
}

}  // namespace

std::vector<UvTriangle> uvLayoutOf(const Model& light, const BakeOptions& options, std::vector<std::string>& warnings) {
    if (!options.material.empty()) requireMaterial(light, options.material);
    std::vector<UvTriangle> layout;
    UvsByMaterial materials;
    for (const Part& part : light.parts) {
        const Material& material = light.materials[part.material];
        const std::string name = materialName(light, part);
        const bool chosen = options.material.empty() || options.material == name;
        const bool hasUvs = !part.mesh.uvs[material.normalUvSet()].empty();
        if (chosen && !hasUvs) warnings.push_back(fmt::format("\"{}\" has no UVs and was left out.", part.name));
        if (!chosen || !hasUvs) {
            layout.resize(layout.size() + part.mesh.triangleCount(), UvTriangle{});
            continue;
        }
        const std::optional<TextureUse>& map = material.texture(Slot::Normal);
        if (map && map->textureFromUv != glm::mat3(1) && !materials.contains(name)) {
            warnings.push_back(
                fmt::format("The material \"{}\" moves its normal map with a texture transform. The baked map lies in "
                            "the mesh's own UVs, so use it without that transform.",
                            name));
        }
        const std::vector<UvTriangle> uvs = uvTriangles(part.mesh, material.normalUvSet());
        layout.insert(layout.end(), uvs.begin(), uvs.end());
        materials[name].insert(materials[name].end(), uvs.begin(), uvs.end());
    }

    double area = 0;
    for (const UvTriangle& triangle : layout) area += std::abs(signedDoubleArea(triangle)) / 2;
    if (area == 0) {
        throw Error("{}: the light model has no UVs{}, so a map has no place on it. Unwrap it and export it again.",
                    light.path.string(), materials.empty() ? "" : " with any area");
    }
    if (const double covered = coveredShare(light, materials); area > 1.03 * covered + 0.01) {
        warnings.push_back(fmt::format(
            "{:.0f}% of the light model's UV area lies on top of the rest. {}", 100 * (1 - covered / area),
            options.space == MapKind::ObjectSpace
                ? "Faces cannot share the texels of an object-space map: bake in tangent space, or separate the UVs."
                : "That is right for mirrored or repeated parts; any others need UVs of their own."));
    }
    return layout;
}

}  // namespace tbn
