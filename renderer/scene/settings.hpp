#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "renderer/scene/parameter.hpp"

namespace tbn {

inline constexpr int pointLightCount = 4;

/// The settings that every technique has.
[[nodiscard]] std::span<const Parameter> commonParameters();

/// A value for every parameter of one pane. Asking for a name that it lacks is a bug.
struct Settings {
    Values values;

    [[nodiscard]] bool toggle(std::string_view name) const;
    [[nodiscard]] const std::string& choice(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] glm::dvec3 vector(std::string_view name) const;

    /// The unit vector towards the sun.
    [[nodiscard]] glm::dvec3 sunDirection() const;
    /// `model.scale`, then `model.rotation`.
    [[nodiscard]] glm::dmat4 worldFromModel() const;
    /// `albedo_st`, which alpha follows too, or no tiling if the technique lacks it.
    [[nodiscard]] Numbers albedoTiling() const;

    bool operator==(const Settings&) const = default;
};

[[nodiscard]] Value valueOf(glm::dvec3 vector);

}  // namespace tbn
