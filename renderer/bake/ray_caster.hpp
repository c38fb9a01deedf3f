#pragma once

#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "renderer/base/progress.hpp"
#include "renderer/geometry/frame.hpp"
#include "renderer/import/model.hpp"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace tbn {

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0};  ///< Unit.
    float length = 0;
};

struct Hit {
    float distance = std::numeric_limits<float>::infinity();
    std::uint32_t instance = 0;
    SurfacePoint point;

    explicit operator bool() const { return static_cast<bool>(point); }
};

enum class Side { Front, Back, Either };

/// Finds where rays meet a model, which must outlive this.
class RayCaster {
public:
    /// Rays are in world space, less `originWorld`: floats are too coarse for a model that stands far out.
    RayCaster(const Model& model, glm::dvec3 originWorld, Progress& progress);

    /// For each ray, the first face that turns this side to it. Any thread may call it.
    [[nodiscard]] std::vector<Hit> cast(std::span<const Ray> rays, Side side) const;

    /// The model's interpolated normal, unit and in world space.
    [[nodiscard]] glm::vec3 normalAt(const Hit& hit) const;

private:
    struct Instance {
        const Mesh* mesh;
        FrameTransform transform;
    };

    void add(const Mesh& mesh, const glm::dmat4& worldFromObject, glm::dvec3 originWorld);
    void throwIfFailed() const;

    std::vector<Instance> instances_;
    std::shared_ptr<RTCDeviceTy> device_;
    std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace tbn
