#pragma once

#include <limits>
#include <span>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace tbn {

/// An axis-aligned box. It starts empty.
struct Bounds {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    void add(glm::dvec3 point);
    void add(const Bounds& other);

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] glm::dvec3 centre() const { return (min + max) / 2.0; }
    /// Half the diagonal.
    [[nodiscard]] double radius() const;
    /// Bits 0, 1 and 2 of `index` choose the high side of X, Y and Z.
    [[nodiscard]] glm::dvec3 corner(int index) const;
    /// The box around this one's transformed corners.
    [[nodiscard]] Bounds transformed(const glm::dmat4& transform) const;

    bool operator==(const Bounds&) const = default;
};

[[nodiscard]] Bounds boundsOf(std::span<const glm::vec3> points);

}  // namespace tbn
