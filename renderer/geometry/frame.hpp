#pragma once

#include <optional>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "renderer/geometry/triangle.hpp"
#include "renderer/geometry/uv_raster.hpp"

/// The tangent frame exactly as the shaders form it: unit at each vertex, then interpolated and left unnormalised.
namespace tbn {

/// How an instance's transform moves a vertex's frame.
class FrameTransform {
public:
    explicit FrameTransform(const glm::dmat4& worldFromObject = glm::dmat4(1))
        : directions_(glm::dmat3(worldFromObject)),
          normals_(glm::transpose(glm::inverse(glm::dmat3(worldFromObject)))),
          handedness_(glm::determinant(glm::dmat3(worldFromObject)) < 0 ? -1 : 1) {}

    [[nodiscard]] bool mirrors() const { return handedness_ < 0; }
    [[nodiscard]] glm::vec3 normal(glm::vec3 normalObject) const { return unitOrZero(normals_ * normalObject); }

    /// Its columns are T, B and N.
    [[nodiscard]] glm::mat3 frame(glm::vec3 normalObject, glm::vec4 tangentObject) const {
        const glm::vec3 n = normal(normalObject);
        const glm::vec3 t = unitOrZero(directions_ * glm::vec3(tangentObject));
        return {t, glm::cross(n, t) * (tangentObject.w * handedness_), n};
    }

private:
    glm::mat3 directions_;
    glm::mat3 normals_;
    float handedness_;
};

/// The frames at a triangle's corners, for SurfacePoint::mix. The mesh needs normals and tangents.
[[nodiscard]] inline std::array<glm::mat3, 3> cornerFrames(const Mesh& mesh, std::size_t triangle,
                                                           const FrameTransform& transform) {
    const auto normals = atCorners(mesh, mesh.normals, triangle);
    const auto tangents = atCorners(mesh, mesh.tangents, triangle);
    return {transform.frame(normals[0], tangents[0]), transform.frame(normals[1], tangents[1]),
            transform.frame(normals[2], tangents[2])};
}

/// Object space from tangent space, at a point of a mesh with normals and tangents.
[[nodiscard]] inline glm::mat3 frameAt(const Mesh& mesh, const SurfacePoint& point) {
    static const FrameTransform identity;
    return point.mix(cornerFrames(mesh, point.triangle, identity));
}

/// The unit normal that a map must store to shade as `normalObject`. Empty if the frame is singular.
/// An interpolated frame is not orthonormal, so this takes its true inverse: the transpose would be off by degrees.
[[nodiscard]] inline std::optional<glm::vec3> solveNormalTangent(const glm::mat3& objectFromTangent,
                                                                 glm::vec3 normalObject) {
    const glm::vec3 &t = objectFromTangent[0], &b = objectFromTangent[1], &n = objectFromTangent[2];
    const glm::mat3 cofactors(glm::cross(b, n), glm::cross(n, t), glm::cross(t, b));
    const float determinant = glm::dot(t, cofactors[0]);
    if (!(std::abs(determinant) > 1e-6f)) return std::nullopt;
    return unitOrZero(normalObject * cofactors) * std::copysign(1.0f, determinant);
}

}  // namespace tbn
