#include "renderer/draw/map_view.hpp"

#include "renderer/draw/pane.hpp"
#include "renderer/draw/shader_inputs.hpp"

namespace tbn {

void drawMapView(Resources& resources, const PaneJob& job, int pixels, MapView& view) {
    const DressedMaterial& dressed = job.subject->materials[view.material];
    const TextureUse& use = *dressed.material.texture(Slot::Normal);
    const glm::mat3x2 toMap = mapFromUv(use);
    const std::vector<Part>& parts = job.subject->geometry->model.parts;

    glm::vec2 low(0);
    glm::vec2 high(1);
    std::size_t triangles = 1;
    for (const Part& part : parts) {
        if (part.material != view.material) continue;
        triangles += part.mesh.triangleCount();
        for (const glm::vec2& uv : part.mesh.uvs[use.uvSet]) {
            low = glm::min(low, toMap * glm::vec3(uv, 1));
            high = glm::max(high, toMap * glm::vec3(uv, 1));
        }
    }
    view.subject = job.subject;
    view.side = std::max(high.x - low.x, high.y - low.y);
    view.corner = (low + high - view.side) / 2.0f;
    view.target.reshape({{pixels, pixels}});
    view.target.bind();

    const gl::Program& image = resources.pass("image");
    image.use();
    image.set("region", glm::vec4(view.corner, view.side, view.side));
    glBindTextureUnit(0, resources.texture(dressed.textures[std::size_t(Slot::Normal)], false));
    glBindSampler(0, resources.sampler(use));
    resources.drawCover();

    const float scale = 2 / view.side;
    const glm::mat3x2 clipFromMap(scale, 0, 0, -scale, -1 - scale * view.corner.x, 1 + scale * view.corner.y);
    const gl::Program& lines = resources.pass("tint", paneDefinitions(job));
    lines.use();
    lines.set("uv_set", use.uvSet);
    lines.set("clip_from_uv", clipFromMap * glm::mat3(toMap));
    const float edgePixels = float(pixels) / std::sqrt(float(triangles));
    lines.set("tint", glm::vec4(0.02f, 0.02f, 0.1f, std::clamp(edgePixels / 32, 0.02f, 0.6f)));
    const GpuGeometry& gpu = resources.geometry(job.subject->geometry);
    const gl::Buffer anyTransform = gl::bufferOf(std::array{TransformRows(1)});
    gpu.bind(anyTransform, gpu.indices);
    glEnable(GL_BLEND);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].material != view.material) continue;
        const GpuGeometry::Range& range = gpu.parts[i];
        glDrawElementsBaseVertex(GL_TRIANGLES, GLsizei(range.indexCount), GL_UNSIGNED_INT,
                                 reinterpret_cast<const void*>(range.firstIndex * sizeof(GLuint)), range.firstVertex);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    resetDrawingState();
}

}  // namespace tbn
