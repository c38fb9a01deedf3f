#include "renderer/maps/repair.hpp"

#include <glm/gtc/quaternion.hpp>

namespace tbn {

Image repairedMap(const Image& image, const MapRepair& repair, const MapReading& writing) {
    if (!repair.renormalize && !repair.turnOutward && !repair.flat) return rewrittenMap(image, repair.reading, writing);

    constexpr glm::vec3 up(0, 0, 1);
    const glm::mat3 level = glm::mat3_cast(glm::quat(glm::normalize(repair.flat.value_or(up)), up));
    return rewrittenMap(image, repair.reading, writing, [&](int, std::span<glm::vec4> row) {
        for (glm::vec4& texel : row) {
            glm::vec3 normal(texel);
            const float length = glm::length(normal);
            const bool background = length < 0.05f || length > 1.7f;
            if (background) continue;
            if (repair.turnOutward) normal.z = std::abs(normal.z);
            texel = {level * (repair.renormalize ? normal / length : normal), texel.a};
        }
    });
}

}  // namespace tbn
