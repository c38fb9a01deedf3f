#include "renderer/import/mesh_building.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "renderer/base/error.hpp"
#include "renderer/geometry/weld.hpp"

namespace tbn {
namespace {

void addTriangle(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    for (const std::uint32_t corner : {a, b, c}) mesh.indices.push_back(corner);
    if (!mesh.startsQuad.empty()) mesh.startsQuad.push_back(0);
}

void addQuad(Mesh& mesh, std::span<const std::uint32_t> corners) {
    const auto from0 = [&](int corner) { return mesh.positions[corners[corner]] - mesh.positions[corners[0]]; };
    const bool diagonalIsOutside = glm::dot(glm::cross(from0(1), from0(2)), glm::cross(from0(2), from0(3))) < 0;
    const int a = diagonalIsOutside ? 1 : 0;
    mesh.startsQuad.resize(mesh.triangleCount());
    addTriangle(mesh, corners[a], corners[a + 1], corners[a + 2]);
    addTriangle(mesh, corners[a], corners[a + 2], corners[(a + 3) % 4]);
    mesh.startsQuad.resize(mesh.triangleCount());
    mesh.startsQuad[mesh.triangleCount() - 2] = 1;
}

/// A polygon that loses one convex corner at a time. Only a corner that is not convex can lie inside such an ear.
class EarClipper {
public:
    EarClipper(Mesh& mesh, std::span<const std::uint32_t> corners) : mesh_(mesh), corners_(corners) {
        const std::size_t count = corners.size();
        for (std::size_t i = 0; i < count; ++i) {
            links_.push_back({(i + count - 1) % count, (i + 1) % count});
            normal_ += glm::cross(point(i) - point(0), point(links_[i].next) - point(0));
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (turn(links_[i].previous, i, links_[i].next) <= 0) dents_.push_back(i);
        }
    }

    void clipAll() {
        std::size_t corner = 1;
        for (std::size_t left = corners_.size(); left >= 3; --left) {
            // An outline that crosses itself may have no ear; any corner then serves.
            for (std::size_t tries = 0; tries < left && testsLeft_ > 0 && !isEar(corner); ++tries) {
                corner = links_[corner].next;
            }
            const Link link = links_[corner];
            addTriangle(mesh_, corners_[link.previous], corners_[corner], corners_[link.next]);
            links_[link.previous].next = link.next;
            links_[link.next].previous = link.previous;
            links_[corner].clipped = true;
            corner = link.next;
        }
    }

private:
    struct Link {
        std::size_t previous;
        std::size_t next;
        bool clipped = false;
    };

    [[nodiscard]] glm::dvec3 point(std::size_t corner) const { return mesh_.positions[corners_[corner]]; }
    [[nodiscard]] double turn(std::size_t a, std::size_t b, std::size_t c) const {
        return glm::dot(glm::cross(point(b) - point(a), point(c) - point(a)), normal_);
    }

    bool isEar(std::size_t b) {
        const std::size_t a = links_[b].previous;
        const std::size_t c = links_[b].next;
        testsLeft_ -= 1 + std::ssize(dents_);
        return turn(a, b, c) > 0 && std::ranges::none_of(dents_, [&](std::size_t dent) {
                   const glm::dvec3 p = point(dent);
                   return !links_[dent].clipped && p != point(a) && p != point(b) && p != point(c) &&
                          turn(a, b, dent) >= 0 && turn(b, c, dent) >= 0 && turn(c, a, dent) >= 0;
               });
    }

    Mesh& mesh_;
    std::span<const std::uint32_t> corners_;
    std::vector<Link> links_;
    std::vector<std::size_t> dents_;
    glm::dvec3 normal_{0};
    std::int64_t testsLeft_ = 200'000'000;  // About a second: enough for an outline of ten thousand corners.
};

}  // namespace

void addPolygon(Mesh& mesh, std::span<const std::uint32_t> corners) {
    if (corners.size() == 3) addTriangle(mesh, corners[0], corners[1], corners[2]);
    if (corners.size() == 4) addQuad(mesh, corners);
    if (corners.size() > 4) EarClipper(mesh, corners).clipAll();
}

void dropUnusedVertices(Mesh& mesh) {
    std::vector<std::uint8_t> used(mesh.positions.size());
    for (const std::uint32_t index : mesh.indices) used[index] = 1;
    if (std::ranges::find(used, 0) == used.end()) return;

    std::vector<std::uint32_t> renumbered(used.size());
    std::exclusive_scan(used.begin(), used.end(), renumbered.begin(), 0U);
    for (std::uint32_t& index : mesh.indices) index = renumbered[index];
    forEachAttribute(mesh, [&](auto& values) {
        if (values.empty()) return;
        for (std::size_t vertex = 0; vertex < used.size(); ++vertex) values[renumbered[vertex]] = values[vertex];
        values.resize(renumbered.back() + used.back());
        values.shrink_to_fit();
    });
}

void weldVertices(Mesh& mesh) {
    const Weld weld = weldBy(mesh.positions.size(), [&](std::size_t vertex) {
        std::array<float, 18> key{};
        auto next = key.begin();
        forEachAttribute(mesh, [&](const auto& values) {
            for (int i = 0; !values.empty() && i < values[vertex].length(); ++i) *next++ = values[vertex][i];
        });
        return key;
    });
    for (std::uint32_t& index : mesh.indices) index = weld[index];
    dropUnusedVertices(mesh);
}

void applySkin(Mesh& mesh, std::span<const glm::mat4> weightedSums) {
    std::size_t mirroredCount = 0;
    for (std::size_t vertex = 0; vertex < weightedSums.size(); ++vertex) {
        const float totalWeight = weightedSums[vertex][3][3];
        if (totalWeight == 0) continue;
        const glm::mat4 posedFromRest = weightedSums[vertex] / totalWeight;
        const glm::mat3 linear(posedFromRest);
        const bool mirrored = glm::determinant(linear) < 0;
        mirroredCount += mirrored ? 1 : 0;
        mesh.positions[vertex] = posedFromRest * glm::vec4(mesh.positions[vertex], 1);
        if (!mesh.normals.empty()) {
            mesh.normals[vertex] = glm::normalize(glm::transpose(glm::inverse(linear)) * mesh.normals[vertex]);
        }
        if (!mesh.tangents.empty()) {
            glm::vec4& tangent = mesh.tangents[vertex];
            tangent = {glm::normalize(linear * glm::vec3(tangent)), mirrored ? -tangent.w : tangent.w};
        }
    }
    if (2 * mirroredCount > weightedSums.size()) {  // A mirrored skeleton turns the triangles inside out.
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
        mesh.startsQuad.clear();
    }
}

void SizeBudget::add(std::uint64_t triangles, std::uint64_t instances) {
    triangles_ += static_cast<double>(triangles) * static_cast<double>(instances);
    instances_ += static_cast<double>(instances);
    const auto check = [&](double total, std::uint64_t limit, std::string_view what) {
        if (total <= static_cast<double>(limit)) return;
        throw Error("{}: it is past the limit of {} million {}. Export a part of it, or a lighter version.",
                    model_.string(), limit / 1'000'000, what);
    };
    check(triangles_, limits::triangles, "triangles, counting every instance");
    check(instances_, limits::instances, "mesh instances");
}

void SizeBudget::checkDepth(int depth) const {
    if (depth <= limits::nodeDepth) return;
    throw Error("{}: its nodes are nested past the limit of {} levels. Flatten the hierarchy and export it again.",
                model_.string(), limits::nodeDepth);
}

}  // namespace tbn
