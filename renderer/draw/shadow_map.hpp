#pragma once

#include "renderer/draw/pane_job.hpp"
#include "renderer/draw/resources.hpp"

namespace tbn {

/// The model's depth as the sun sees it.
class ShadowMap {
public:
    /// All that it depends on. Orbiting changes none of it.
    struct Key {
        std::shared_ptr<const Subject> subject;
        glm::dmat4 worldFromModel{1};
        glm::dvec3 sunDirection{0};
        Numbers albedoTiling;
        int side = 0;

        explicit Key(const PaneJob& job);
        bool operator==(const Key&) const = default;
    };

    ShadowMap(Resources& resources, const PaneJob& job);

    /// Whether the job's technique wants one, and has not been told to do without.
    [[nodiscard]] static bool isWanted(const PaneJob& job);

    /// Makes it available to shaders/lib/shadow.glsl.
    void bind(const gl::Program& program, const PaneJob& job) const;

    Key key;

private:
    gl::Target target_;
    glm::dmat4 clipFromWorld_{1};
    double texelWorld_ = 0;
};

}  // namespace tbn
