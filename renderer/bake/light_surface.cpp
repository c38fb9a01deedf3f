#include "renderer/bake/light_surface.hpp"

#include <algorithm>

#include "renderer/bake/uv_layout.hpp"
#include "renderer/base/error.hpp"
#include "renderer/geometry/frame.hpp"
#include "renderer/geometry/tangents.hpp"
#include "renderer/geometry/weld.hpp"

namespace tbn {
namespace {

using Triangles = std::vector<LightSurface::Triangle>;

/// The first of the part's instances whose middle is nearest to the dense model.
const glm::dmat4& instanceToBake(const Part& part, const Bounds& denseBounds) {
    const glm::dvec4 middleObject(boundsOf(part.mesh.positions).centre(), 1);
    const auto gap = [&](const glm::dmat4& worldFromObject) {
        const glm::dvec3 middle = worldFromObject * middleObject;
        return glm::distance(middle, glm::clamp(middle, denseBounds.min, denseBounds.max));
    };
    return *std::ranges::min_element(part.worldFromObject, {}, gap);
}

void appendCorners(const Mesh& mesh, const glm::dmat4& worldFromObject, glm::dvec3 originWorld,
                   std::vector<glm::vec3>& corners) {
    for (const std::uint32_t vertex : mesh.indices) {
        corners.emplace_back(glm::dvec3(worldFromObject * glm::dvec4(mesh.positions[vertex], 1)) - originWorld);
    }
}

/// Averages the normals that meet at each position, so that rays fan round a hard edge and leave no gap there.
void aimAlongSmoothedNormals(Triangles& triangles, std::span<const glm::vec3> corners) {
    const auto normalAt = [&](std::size_t corner) { return triangles[corner / 3].frames[corner % 3][2]; };
    const Weld weld = weldPositions(corners);
    std::vector<glm::vec3> sums(corners.size(), glm::vec3(0));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        sums[weld[corner]] += normalAt(corner) * cornerAngle(corners[nextCorner(corner)] - corners[corner],
                                                             corners[previousCorner(corner)] - corners[corner]);
    }
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        // The two sides of a sheet cancel out, and each keeps its own normal.
        const glm::vec3 sum = sums[weld[corner]];
        const bool leavesSurface = glm::dot(sum, normalAt(corner)) > 0.01f;
        triangles[corner / 3].outward[corner % 3] = leavesSurface ? unitOrZero(sum) : normalAt(corner);
    }
}

/// A cage has the light model's triangles in the same order, so corners that meet in it meet in the model too.
void aimAtCage(Triangles& triangles, std::span<const glm::vec3> corners, std::span<const glm::vec3> cageCorners,
               const Path& cagePath) {
    const auto mismatch = [&](const std::string& cause) {
        return Error("{}: {}. Make the cage from a copy of the light model by moving its vertices only.",
                     cagePath.string(), cause);
    };
    if (cageCorners.size() != corners.size()) {
        throw mismatch(
            fmt::format("the cage has {} triangles and the light model {}", cageCorners.size() / 3, triangles.size()));
    }
    const Weld weld = weldPositions(cageCorners);
    std::size_t strays = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        strays += corners[weld[corner]] != corners[corner] ? 1 : 0;
        triangles[corner / 3].outward[corner % 3] = cageCorners[corner] - corners[corner];
    }
    if (strays > corners.size() / 10) throw mismatch("the cage's triangles are not in the light model's order");
}

}  // namespace

Bounds worldBounds(const Model& model) {
    Bounds bounds;
    for (const Part& part : model.parts) {
        const Bounds own = boundsOf(part.mesh.positions);
        for (const glm::dmat4& worldFromObject : part.worldFromObject) bounds.add(own.transformed(worldFromObject));
    }
    return bounds;
}

const LightSurface::Piece& LightSurface::pieceOf(std::size_t triangle) const {
    return *std::prev(std::ranges::upper_bound(pieces, triangle, {}, &Piece::firstTriangle));
}

LightSurface lightSurfaceOf(const Model& light, const Bounds& denseBounds, const BakeOptions& options) {
    LightSurface surface{.caged = options.cage != nullptr};
    surface.uvs = uvLayoutOf(light, options, surface.warnings);

    Bounds bounds;
    for (const Part& part : light.parts) {
        bounds.add(boundsOf(part.mesh.positions).transformed(instanceToBake(part, denseBounds)));
    }
    surface.originWorld = bounds.centre();
    surface.diagonal = static_cast<float>(2 * bounds.radius());

    std::vector<glm::vec3> corners;
    surface.triangles.reserve(surface.uvs.size());
    for (const Part& part : light.parts) {
        const glm::dmat4& worldFromObject = instanceToBake(part, denseBounds);
        surface.pieces.push_back({&part, worldFromObject, surface.triangles.size()});
        appendCorners(part.mesh, worldFromObject, surface.originWorld, corners);
        const Mesh mesh = withTangents(part.mesh, light.materials[part.material].normalUvSet(), TangentSource::Auto);
        const FrameTransform transform(worldFromObject);
        for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            const glm::vec3* at = &corners[3 * surface.triangles.size()];
            surface.triangles.push_back({{at[0], at[1], at[2]}, cornerFrames(mesh, triangle, transform)});
        }
    }

    if (options.cage == nullptr) {
        aimAlongSmoothedNormals(surface.triangles, corners);
    } else {
        std::vector<glm::vec3> cageCorners;
        for (const Part& part : options.cage->parts) {
            appendCorners(part.mesh, instanceToBake(part, denseBounds), surface.originWorld, cageCorners);
        }
        aimAtCage(surface.triangles, corners, cageCorners, options.cage->path);
    }
    return surface;
}

}  // namespace tbn
