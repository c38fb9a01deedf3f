#include "renderer/content/stand_in.hpp"

#include <algorithm>

#include <meshoptimizer.h>
#include <tbb/parallel_invoke.h>

#include "renderer/base/parallel.hpp"

namespace tbn {
namespace {

using Indices = std::vector<std::uint32_t>;

/// Of the model's radius.
constexpr double allowedError = 2e-3;
/// meshoptimizer cannot be interrupted, so it is given no more triangles than it can do in a moment.
constexpr std::size_t trianglesAtOnce = 1 << 17;

/// Renumbers the vertices that the indices use from 0, and returns the old number of each.
Indices compact(Indices& indices) {
    Indices used = indices;
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (std::uint32_t& index : indices) index = std::uint32_t(std::ranges::lower_bound(used, index) - used.begin());
    return used;
}

template <typename T>
std::vector<T> picked(const std::vector<T>& values, const Indices& numbers) {
    std::vector<T> result(values.empty() ? 0 : numbers.size());
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = values[numbers[i]];
    return result;
}

/// Borders stay as they are, so pieces that are simplified apart still meet.
Indices simplifyPiece(const Mesh& mesh, std::span<const std::uint32_t> piece, double errorObject,
                      const Progress& progress) {
    Indices indices;
    if (piece.size() > 3 * trianglesAtOnce) {
        const std::size_t half = piece.size() / 6 * 3;
        Indices second;
        tbb::parallel_invoke([&] { indices = simplifyPiece(mesh, piece.first(half), errorObject / 2, progress); },
                             [&] { second = simplifyPiece(mesh, piece.subspan(half), errorObject / 2, progress); });
        indices.insert(indices.end(), second.begin(), second.end());
        if (indices.size() > 12 * trianglesAtOnce) return indices;
    } else {
        indices.assign(piece.begin(), piece.end());
    }
    progress.throwIfCancelled();
    const Indices numbers = compact(indices);
    const std::vector<glm::vec3> positions = picked(mesh.positions, numbers);
    const float size = meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(glm::vec3));
    // A few triangles always remain, since a part that is too small to see alone still shows among thousands.
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &positions[0].x, positions.size(),
                                    sizeof(glm::vec3), std::min<std::size_t>(indices.size(), 48),
                                    std::min(float(errorObject) / size, 0.1f), meshopt_SimplifyLockBorder, nullptr));
    return indices.empty() ? Indices(piece.begin(), piece.begin() + 3) : picked(numbers, indices);
}

Mesh simplifyMesh(const Mesh& mesh, double errorObject, const Progress& progress) {
    Indices indices = simplifyPiece(mesh, mesh.indices, errorObject, progress);
    const Indices numbers = compact(indices);
    return {picked(mesh.positions, numbers), picked(mesh.normals, numbers),
            picked(mesh.tangents, numbers),  {picked(mesh.uvs[0], numbers), picked(mesh.uvs[1], numbers)},
            picked(mesh.colors, numbers),    std::move(indices)};
}

}  // namespace

Geometry simplified(const Geometry& geometry, const Progress& progress) {
    const std::vector<Part>& parts = geometry.model.parts;
    Geometry light{{.parts = std::vector<Part>(parts.size())}, geometry.partBounds, geometry.extent};
    parallelFor(parts.size(), 1, [&](std::size_t i) {
        double stretch = 1e-30;
        for (const glm::dmat4& place : parts[i].worldFromObject) stretch = std::max(stretch, largestStretch(place));
        Mesh mesh = simplifyMesh(parts[i].mesh, allowedError * geometry.extent.radius / stretch, progress);
        light.model.parts[i] = {parts[i].name, std::move(mesh), parts[i].material, parts[i].worldFromObject};
    });
    for (const Part& part : light.model.parts)
        light.triangles += part.mesh.triangleCount() * part.worldFromObject.size();
    return light;
}

StandIns standInsFor(const Stage& stage, const StandIns& known, const Progress& progress) {
    StandIns standIns;
    for (const Stage::Pane& pane : stage.panes) {
        const std::shared_ptr<const Geometry>& geometry = pane.subject->geometry;
        if (geometry->triangles < fewestTrianglesForStandIn || standIns.contains(geometry)) continue;
        standIns[geometry] =
            known.contains(geometry) ? known.at(geometry) : std::make_shared<Geometry>(simplified(*geometry, progress));
    }
    return standIns;
}

Stage withStandIns(Stage stage, const StandIns& standIns) {
    // Panes that shared a subject go on sharing one, and with it their shadow map.
    std::map<std::shared_ptr<const Subject>, std::shared_ptr<const Subject>> replacements;
    for (Stage::Pane& pane : stage.panes) {
        const auto standIn = standIns.find(pane.subject->geometry);
        if (standIn == standIns.end()) continue;
        auto& replacement = replacements[pane.subject];
        if (!replacement) replacement = std::make_shared<Subject>(Subject{standIn->second, pane.subject->materials});
        pane.subject = replacement;
    }
    return stage;
}

}  // namespace tbn
