#include "renderer/maps/seams.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>
#include <tbb/parallel_sort.h>

#include "renderer/geometry/frame.hpp"
#include "renderer/geometry/weld.hpp"

namespace tbn {
namespace {

constexpr std::size_t mostSeams = 4096;
constexpr int samplesPerSeam = 8;

/// The two corners of one triangle at an edge's ends, in the order of their welded vertices.
using Edge = std::array<std::size_t, 2>;

/// The edges that two triangles share by position only.
std::vector<std::array<Edge, 2>> splitEdges(const Mesh& mesh) {
    const Weld weld = weldPositions(mesh.positions);
    std::vector<std::uint8_t> split(weld.size());
    for (std::size_t vertex = 0; vertex < weld.size(); ++vertex) split[weld[vertex]] |= weld[vertex] != vertex ? 1 : 0;

    const auto weldedAt = [&](std::size_t corner) { return weld[mesh.indices[corner]]; };
    std::vector<std::pair<std::uint64_t, std::uint32_t>> halves;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const auto [low, high] = std::minmax({weldedAt(corner), weldedAt(nextCorner(corner))});
        if (low != high && (split[low] | split[high]) != 0)
            halves.emplace_back(std::uint64_t{low} << 32 | high, corner);
    }
    tbb::parallel_sort(halves);

    std::vector<std::array<Edge, 2>> edges;
    for (std::size_t i = 0; i + 1 < halves.size(); ++i) {
        if (halves[i].first != halves[i + 1].first) continue;
        const Edge first{halves[i].second, nextCorner(halves[i].second)};
        const Edge second{nextCorner(halves[i + 1].second), halves[i + 1].second};
        if (weldedAt(first[0]) == weldedAt(second[0])) edges.push_back({first, second});
    }
    return edges;
}

bool isSeam(const Mesh& mesh, int uvSet, const std::array<Edge, 2>& edges) {
    bool cut = false;
    for (const int end : {0, 1}) {
        const std::uint32_t a = mesh.indices[edges[0][end]];
        const std::uint32_t b = mesh.indices[edges[1][end]];
        if (glm::dot(mesh.normals[a], mesh.normals[b]) < 0.9995f) return false;
        cut |= mesh.uvs[uvSet][a] != mesh.uvs[uvSet][b] || glm::distance(mesh.tangents[a], mesh.tangents[b]) > 0.02f;
    }
    return cut;
}

float wrapped(float coordinate, Wrap wrap) {
    if (wrap == Wrap::Repeat) return glm::fract(coordinate);
    return wrap == Wrap::Clamp ? coordinate : 1 - std::abs(2 * glm::fract(coordinate / 2) - 1);
}

float degreesBetween(glm::vec3 a, glm::vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

using SideNormals = std::array<glm::vec3, samplesPerSeam>;

/// The mapped normals along one side of a seam, `insetTexels` inside its triangle.
SideNormals normalsAlong(const Seam::Side& side, Frames frames, float insetTexels, const Image& map,
                         const MapReading& reading, const TextureUse& use) {
    const glm::vec2 size(map.size());
    const glm::vec3 along = unitOrZero(glm::vec3((side.uvs[1] - side.uvs[0]) * size, 0));
    const glm::vec2 inward(unitOrZero(flattened(glm::vec3((side.uvs[2] - side.uvs[0]) * size, 0), along)));
    const auto shareAt = [](int i) { return 0.15f + 0.7f * static_cast<float>(i) / (samplesPerSeam - 1); };

    std::array<glm::vec4, samplesPerSeam> texels;
    for (int i = 0; i < samplesPerSeam; ++i) {
        const glm::vec2 uv = glm::mix(side.uvs[0], side.uvs[1], shareAt(i)) + insetTexels * inward / size;
        const glm::vec2 place = glm::vec2(wrapped(uv.x, use.wrap[0]), 1 - wrapped(uv.y, use.wrap[1])) * size;
        const auto within = [&](int axis) { return int(std::min(size[axis] - 1, std::max(0.0f, place[axis]))); };
        texels[i] = map.pixel(within(0), within(1));
    }
    decodeNormals(texels, reading);

    const auto& [start, end] = frames == Frames::Drawn ? side.drawnFrames : side.mikkFrames;
    SideNormals normals;
    for (int i = 0; i < samplesPerSeam; ++i) {
        normals[i] = unitOrZero((start + (end - start) * shareAt(i)) * glm::vec3(texels[i]));
    }
    return normals;
}

}  // namespace

std::vector<Seam> findSeams(const Mesh& drawn, const Mesh& mikk, const TextureUse& use) {
    // A turned or mirrored texture turns its normals too, which these frames leave out.
    const glm::mat3& transform = use.textureFromUv;
    if (transform[0][1] != 0 || transform[1][0] != 0 || transform[0][0] <= 0 || transform[1][1] <= 0) return {};

    std::vector<std::array<Edge, 2>> edges = splitEdges(drawn);
    std::erase_if(edges, [&](const auto& pair) { return !isSeam(drawn, use.uvSet, pair); });

    const FrameTransform identity;
    const auto framesOf = [&](const Mesh& mesh, const Edge& edge) {
        const auto frames = cornerFrames(mesh, edge[0] / 3, identity);
        return std::array{frames[edge[0] % 3], frames[edge[1] % 3]};
    };
    const auto sideOf = [&](const Edge& edge) {
        const auto uvAt = [&](std::size_t corner) {
            return glm::vec2(transform * glm::vec3(drawn.uvs[use.uvSet][drawn.indices[corner]], 1));
        };
        const std::size_t third = nextCorner(edge[0]) == edge[1] ? previousCorner(edge[0]) : nextCorner(edge[0]);
        return Seam::Side{static_cast<std::uint32_t>(edge[0] / 3),
                          {uvAt(edge[0]), uvAt(edge[1]), uvAt(third)},
                          framesOf(drawn, edge),
                          framesOf(mikk, edge)};
    };
    std::vector<Seam> seams;
    for (std::size_t i = 0; i < edges.size(); i += 1 + edges.size() / mostSeams) {
        const auto positionAt = [&](int end) { return drawn.positions[drawn.indices[edges[i][0][end]]]; };
        seams.push_back({{sideOf(edges[i][0]), sideOf(edges[i][1])}, glm::distance(positionAt(0), positionAt(1))});
    }
    return seams;
}

SeamStep stepAcross(const Seam& seam, Frames frames, const Image& map, const MapReading& reading,
                    const TextureUse& use) {
    const auto normals = [&](int side, float insetTexels) {
        return normalsAlong(seam.sides[side], frames, insetTexels, map, reading, use);
    };
    const std::array near{normals(0, 0.8f), normals(1, 0.8f)};
    const std::array far{normals(0, 2.4f), normals(1, 2.4f)};
    SeamStep step;
    std::array<glm::vec3, 2> sums{glm::vec3(0), glm::vec3(0)};
    for (int i = 0; i < samplesPerSeam; ++i) {
        step.detailDegrees += degreesBetween(near[0][i], near[1][i]) / samplesPerSeam;
        for (const int side : {0, 1}) {
            sums[side] += near[side][i];
            step.noiseDegrees += degreesBetween(near[side][i], far[side][i]) / (2 * samplesPerSeam);
        }
    }
    step.degrees = degreesBetween(sums[0], sums[1]);
    return step;
}

void SeamVote::add(const SeamStep& greenUp, const SeamStep& greenDown) {
    constexpr float roundingDegrees = 1;
    const float up = greenUp.detailDegrees;
    const float down = greenDown.detailDegrees;
    const float vote = (down - up) / (down + up + roundingDegrees);
    ++count_;
    votes_ += vote;
    squares_ += vote * vote;
    degrees_[0] += up;
    degrees_[1] += down;
}

std::optional<Green> SeamVote::green() const {
    const Green better = votes_ > 0 ? Green::OpenGl : Green::DirectX;
    const bool significant = std::abs(votes_) > 2.5f * std::sqrt(squares_ + 0.5f);
    const bool large = meanDegrees(better) < 0.7f * std::max(meanDegrees(Green::OpenGl), meanDegrees(Green::DirectX));
    if (significant && large) return better;
    return {};
}

float SeamVote::meanDegrees(Green green) const {
    return degrees_[green == Green::OpenGl ? 0 : 1] / static_cast<float>(std::max(1, count_));
}

}  // namespace tbn
