#include "renderer/draw/overlays.hpp"

#include <algorithm>
#include <cstddef>

#include "renderer/draw/shader_inputs.hpp"

namespace tbn {
namespace {

/// Each arrow needs about this many pixels to itself to be read.
constexpr double pixelsPerFrame = 700;
/// More vertices than this are sampled, so that the choice stays quick on any model.
constexpr std::size_t mostVerticesExamined = 400'000;

struct FrameVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec4 tangent;
    TransformRows rows;
    /// The lowest are drawn. It changes only slowly with the view, so that the arrows stay put as the camera moves.
    float rank;
};

std::uint32_t scramble(std::uint32_t x) {
    x = (x ^ (x >> 16)) * 0x9e3779b1U;
    x = (x ^ (x >> 15)) * 0x85ebca6bU;
    return x ^ (x >> 13);
}

/// The vertices that are in view and face the camera, thinned out until their arrows can be read.
std::vector<FrameVertex> chooseFrames(const PaneJob& job, const DrawList& list) {
    const std::vector<Part>& parts = job.subject->geometry->model.parts;
    std::size_t total = 0;
    for (const DrawList::Instance& instance : list.instances) total += parts[instance.part].mesh.positions.size();
    const std::size_t stride = total / mostVerticesExamined + 1;

    const glm::mat4 clipFromWorld(job.clipFromWorld());
    std::vector<FrameVertex> frames;
    glm::vec2 low(1);
    glm::vec2 high(-1);
    for (const DrawList::Instance& instance : list.instances) {
        const Mesh& mesh = parts[instance.part].mesh;
        const glm::mat4 worldFromObject = glm::transpose(glm::mat4(instance.rows));
        const glm::mat4 clipFromObject = clipFromWorld * worldFromObject;
        const glm::vec3 eye = glm::inverse(worldFromObject) * glm::vec4(job.view.position - job.origin(), 1);
        const bool twoSided = job.subject->materials[parts[instance.part].material].material.doubleSided;
        const auto seed =
            std::uint32_t(std::hash<float>{}(instance.rows[0].w + 3 * instance.rows[1].w + 7 * instance.rows[2].w));
        for (std::size_t v = seed % stride; v < mesh.positions.size(); v += stride) {
            const float facing = glm::dot(mesh.normals[v], glm::normalize(eye - mesh.positions[v]));
            if (!twoSided && facing < 0) continue;
            const glm::vec4 clip = clipFromObject * glm::vec4(mesh.positions[v], 1);
            if (!(std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w)) continue;
            low = glm::min(low, glm::vec2(clip) / clip.w);
            high = glm::max(high, glm::vec2(clip) / clip.w);
            // Vertices crowd together at the silhouette, and those that face away are usually hidden.
            const float rank = float(scramble(std::uint32_t(v + instance.part) + seed)) / std::max(0.001f, facing);
            frames.push_back({mesh.positions[v], mesh.normals[v], mesh.tangents[v], instance.rows, rank});
        }
    }
    const double height = std::min(job.fullSize.y, 1080);
    const double covered = (high.x - low.x) * (high.y - low.y) / 4 * height * height * job.aspect();
    const auto room = std::max<std::size_t>(64, std::size_t(covered / pixelsPerFrame));
    if (frames.size() > room) {
        std::ranges::nth_element(frames, frames.begin() + std::ptrdiff_t(room), {}, &FrameVertex::rank);
        frames.resize(room);
    }
    return frames;
}

void drawFrames(Resources& resources, const PaneJob& job, const DrawList& list) {
    const std::vector<FrameVertex> frames = chooseFrames(job, list);
    const gl::Buffer buffer = gl::bufferOf(frames);
    const gl::VertexArray array = gl::makeVertexArray();
    glVertexArrayVertexBuffer(array.id(), 0, buffer.id(), 0, sizeof(FrameVertex));
    glVertexArrayBindingDivisor(array.id(), 0, 1);
    feedAttribute(array, PositionAt, 3, 0, offsetof(FrameVertex, position));
    feedAttribute(array, NormalAt, 3, 0, offsetof(FrameVertex, normal));
    feedAttribute(array, TangentAt, 4, 0, offsetof(FrameVertex, tangent));
    for (GLuint row = 0; row < 3; ++row) {
        feedAttribute(array, TransformAt + row, 4, 0, offsetof(FrameVertex, rows) + row * sizeof(glm::vec4));
    }
    const gl::Program& program = resources.pass("arrows", paneDefinitions(job));
    program.use();
    setSceneUniforms(program, job);
    const double share = frames.size() < 64 ? 0.06 : 0.028;  // Of the pane's height.
    program.set("length_at_unit_distance", float(share * 2 * job.view.halfHeightAtUnitDistance()));
    glBindVertexArray(array.id());
    glDrawArraysInstanced(GL_TRIANGLES, 0, 27, GLsizei(frames.size()));
}

void useTint(Resources& resources, const PaneJob& job, glm::vec4 tint) {
    const gl::Program& program = resources.pass("tint", paneDefinitions(job));
    program.use();
    program.set("clip_from_world", glm::mat4(job.clipFromWorld()));
    program.set("uv_set", -1);
    program.set("tint", tint);
}

void drawWireframe(Resources& resources, const PaneJob& job, const DrawList& list) {
    // Fainter where the lines would otherwise merge and hide the surface.
    const Geometry& geometry = *job.subject->geometry;
    const double edgePixels = 3 * job.radiusPixels() / std::sqrt(double(geometry.triangles));
    useTint(resources, job, {0.9f, 0.95f, 1.0f, std::clamp(edgePixels / 24, 0.04, 0.4)});
    list.bind(resources.geometry(job.subject->geometry));
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    for (const DrawList::Run& run : list.runs) list.drawVisibleSides(run);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void drawHighlight(Resources& resources, const PaneJob& job, const DrawList& list) {
    const GpuGeometry& gpu = resources.geometry(job.subject->geometry);
    const std::vector<Part>& parts = job.subject->geometry->model.parts;
    useTint(resources, job, {1.0f, 0.15f, 0.6f, 0.55f});
    for (const auto& [part, triangles] : *job.highlight) {
        if (part >= parts.size()) continue;
        const Mesh& mesh = parts[part].mesh;
        std::vector<std::uint32_t> indices;
        for (const std::size_t t : triangles) {
            if (t < mesh.triangleCount()) indices.insert(indices.end(), &mesh.indices[3 * t], &mesh.indices[3 * t] + 3);
        }
        const gl::Buffer elements = gl::bufferOf(indices);
        gpu.bind(list.transforms, elements);
        for (std::size_t i = 0; i < list.instances.size(); ++i) {
            if (list.instances[i].part != part) continue;
            // The outline keeps a triangle visible that is smaller than a pixel.
            for (const GLenum mode : {GL_LINE, GL_FILL}) {
                glPolygonMode(GL_FRONT_AND_BACK, mode);
                glDrawElementsInstancedBaseVertexBaseInstance(GL_TRIANGLES, GLsizei(indices.size()), GL_UNSIGNED_INT,
                                                              nullptr, 1, gpu.parts[part].firstVertex, GLuint(i));
            }
        }
    }
}

}  // namespace

void drawOverlays(Resources& resources, const PaneJob& job, const DrawList& list) {
    if (job.settings.toggle("wireframe")) drawWireframe(resources, job, list);
    if (job.highlight) drawHighlight(resources, job, list);
    if (job.settings.toggle("frames")) drawFrames(resources, job, list);
}

}  // namespace tbn
