#include "renderer/geometry/mikktspace.hpp"

#include <algorithm>
#include <numeric>

#include <glm/gtx/norm.hpp>

#include "renderer/geometry/corner_values.hpp"
#include "renderer/geometry/inner_tangents.hpp"

namespace tbn {
namespace {

using Uvs = std::vector<glm::vec2>;

/// Per triangle, or empty without quads: how the quad that starts there is cut.
enum class Cut : std::uint8_t { NoQuad, AsStored, Turned };

/// Cuts each quad along its shorter diagonal: in UV space, or on a tie in object space.
std::vector<Cut> cutQuads(Mesh& mesh, const Uvs& uvs) {
    std::vector<Cut> cuts(mesh.startsQuad.size(), Cut::NoQuad);
    const auto diagonal = [&](std::uint32_t from, std::uint32_t to) {
        return std::pair(glm::distance2(uvs[from], uvs[to]), glm::distance2(mesh.positions[from], mesh.positions[to]));
    };
    for (std::size_t triangle = 0; triangle < cuts.size(); ++triangle) {
        if (!startsWholeQuad(mesh, triangle)) continue;
        std::uint32_t* corners = &mesh.indices[3 * triangle];
        const auto [a, b, c, d] = std::array{corners[0], corners[1], corners[2], corners[5]};
        const bool turn = diagonal(b, d) < diagonal(a, c);
        if (turn) std::ranges::copy(std::array{a, b, d, b, c, d}, corners);
        cuts[triangle++] = turn ? Cut::Turned : Cut::AsStored;
    }
    return cuts;
}

void restoreQuads(Mesh& mesh, std::span<const Cut> cuts) {
    for (std::size_t triangle = 0; triangle < cuts.size(); ++triangle) {
        if (cuts[triangle] != Cut::Turned) continue;
        std::uint32_t* corners = &mesh.indices[3 * triangle];
        const auto [a, b, c, d] = std::array{corners[0], corners[1], corners[4], corners[5]};
        std::ranges::copy(std::array{a, b, c, a, c, d}, corners);
    }
}

std::vector<Winding> windingsOf(const Mesh& mesh, const Uvs& uvs, std::span<const Cut> cuts) {
    const auto uvArea = [&](std::size_t triangle) { return signedDoubleArea(atCorners(mesh, uvs, triangle)); };
    std::vector<Winding> windings(mesh.triangleCount());
    parallelFor(windings.size(), 8192, [&](std::size_t triangle) {
        const float area = uvArea(triangle);
        if (isCollapsed(mesh, triangle) || !std::isnormal(area)) return;
        const std::int8_t sign = area > 0 ? 1 : -1;
        windings[triangle] = {sign, sign};
    });
    for (std::size_t first = 0; first < cuts.size(); ++first) {
        if (cuts[first] == Cut::NoQuad || windings[first].own * windings[first + 1].own >= 0) continue;
        const std::size_t larger = std::abs(uvArea(first)) >= std::abs(uvArea(first + 1)) ? first : first + 1;
        windings[first].handedness = windings[first + 1].handedness = windings[larger].own;
    }
    return windings;
}

/// Welds the vertices that agree in position, normal and UV, apart from those that are settled.
Weld weldVertices(const Mesh& mesh, const Uvs& uvs, std::span<const std::uint8_t> settled) {
    std::vector<std::uint32_t> open;
    for (std::uint32_t vertex = 0; vertex < settled.size(); ++vertex) {
        if (settled[vertex] == 0) open.push_back(vertex);
    }
    const Weld amongOpen = weldBy(open.size(), [&](std::size_t i) {
        const glm::vec3& position = mesh.positions[open[i]];
        const glm::vec3& normal = mesh.normals[open[i]];
        const glm::vec2& uv = uvs[open[i]];
        return std::array{position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y};
    });
    Weld weld(settled.size());
    std::iota(weld.begin(), weld.end(), 0);
    for (std::size_t i = 0; i < open.size(); ++i) weld[open[i]] = open[amongOpen[i]];
    return weld;
}

/// Gives one tangent to each run of neighbouring triangles with the same handedness.
struct FanAverager {
    const Mesh& mesh;
    const Uvs& uvs;
    std::span<const Winding> windings;
    CornerValues<glm::vec4>& result;

    [[nodiscard]] glm::vec3 contribution(const Wedge& wedge) const {
        return WedgeShape::of(mesh, uvs, windings[wedge.triangle()], wedge.vertex, wedge.next, wedge.previous)
            .weightedTangent();
    }

    void operator()(Fan fan, std::span<glm::vec4> runTangents) const {
        glm::vec4 first(0);
        for (std::uint32_t seed = 0; seed < fan.size(); ++seed) {
            const std::int8_t handedness = windings[fan[seed].triangle()].handedness;
            if (fan[seed].run != Wedge::none || handedness == 0) continue;
            const auto agrees = [&](const Wedge&, const Wedge& to) {
                return windings[to.triangle()].handedness != -handedness;
            };
            glm::vec3 sum(0);
            growRun(fan, seed, agrees, [&](const Wedge& wedge) { sum += contribution(wedge); });
            runTangents[seed] = tangentOfSum(sum, handedness);
            if (first.w == 0) first = runTangents[seed];
        }
        for (const Wedge& wedge : fan) {
            const bool hasOwn = wedge.run != Wedge::none && runTangents[wedge.run].w != 0;
            result.set(wedge, hasOwn ? runTangents[wedge.run] : first);
        }
    }
};

CornerValues<glm::vec4> averagedTangents(const Mesh& mesh, const Uvs& uvs, std::span<const Cut> cuts) {
    const std::vector<Winding> windings = windingsOf(mesh, uvs, cuts);
    std::vector<glm::vec4> inner = innerTangents(mesh, uvs, windings);
    std::vector<std::uint8_t> settled(inner.size());
    std::ranges::transform(inner, settled.begin(), [](const glm::vec4& tangent) { return tangent.w != 0; });

    // What remains lies on borders, seams and mirror lines.
    const Fans fans(mesh, weldVertices(mesh, uvs, settled), settled);
    CornerValues<glm::vec4> result(std::move(inner));
    fans.forEach<glm::vec4>(FanAverager{mesh, uvs, windings, result});
    return result;
}

}  // namespace

void fillInMikkTSpace(Mesh& mesh, int uvSet) {
    const std::vector<Cut> cuts = cutQuads(mesh, mesh.uvs[uvSet]);
    averagedTangents(mesh, mesh.uvs[uvSet], cuts).fillIn(mesh, mesh.tangents);
    restoreQuads(mesh, cuts);
}

}  // namespace tbn
