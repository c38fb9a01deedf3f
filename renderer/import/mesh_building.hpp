#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <glm/mat4x4.hpp>

#include "renderer/base/files.hpp"
#include "renderer/geometry/mesh.hpp"

/// What the readers of all formats share.
namespace tbn {

inline constexpr std::string_view readingStage = "Reading the model";

/// Appends the triangles of a polygon, concave or not, whose corners are vertices of the mesh. A quad is marked as
/// one. Points and lines add nothing.
void addPolygon(Mesh& mesh, std::span<const std::uint32_t> corners);

/// Drops the vertices that no triangle uses. The others keep their order.
void dropUnusedVertices(Mesh& mesh);

/// Merges the vertices that are equal in every attribute.
void weldVertices(Mesh& mesh);

/// Moves each vertex by the weighted sum of its joints' matrices. One whose sum is zero stays where it is.
void applySkin(Mesh& mesh, std::span<const glm::mat4> weightedSums);

/// Counts what a model will draw, so that it can be refused before it is built.
class SizeBudget {
public:
    explicit SizeBudget(Path model) : model_(std::move(model)) {}

    /// Throws once the total is past a limit.
    void add(std::uint64_t triangles, std::uint64_t instances);
    /// Throws if a node is nested past the limit.
    void checkDepth(int depth) const;

private:
    Path model_;
    double triangles_ = 0;
    double instances_ = 0;
};

/// Calls `visit` with each of the mesh's vertex attributes.
template <typename AnyMesh, typename Visit>
void forEachAttribute(AnyMesh& mesh, const Visit& visit) {
    visit(mesh.positions);
    visit(mesh.normals);
    visit(mesh.tangents);
    visit(mesh.uvs[0]);
    visit(mesh.uvs[1]);
    visit(mesh.colors);
}

}  // namespace tbn
