#include "renderer/draw/draw_list.hpp"

#include <algorithm>

#include <glm/matrix.hpp>

#include "renderer/gl/driver.hpp"

namespace tbn {
namespace {

struct Item {
    /// Zero for what is opaque. Otherwise it grows towards the camera.
    double blendOrder = 0;
    Batch batch;
    double depth = 0;
    DrawList::Instance instance;
};

/// Whether the whole box is beyond one side of the view, or behind the eye.
bool isOutside(const Bounds& box, const glm::dmat4& clipFromObject) {
    const glm::dmat4 rows = glm::transpose(clipFromObject);
    const glm::dvec4 centre(box.centre(), 1);
    const glm::dvec3 half = box.max - box.centre();
    return std::ranges::any_of(
        std::array{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3]},
        [&](glm::dvec4 side) { return glm::dot(side, centre) + glm::dot(glm::abs(glm::dvec3(side)), half) < 0; });
}

std::vector<Item> visibleItems(const DrawList::Key& key) {
    const Geometry& geometry = *key.subject->geometry;
    std::vector<Item> items;
    for (std::size_t index = 0; index < geometry.model.parts.size(); ++index) {
        const Part& part = geometry.model.parts[index];
        const bool blended = key.subject->materials[part.material].material.alphaMode == AlphaMode::Blend;
        for (const glm::dmat4& modelFromObject : part.worldFromObject) {
            const glm::dmat4 worldFromObject = key.worldFromModel * modelFromObject;
            const glm::dmat4 clipFromObject = key.clipFromWorld * worldFromObject;
            if (isOutside(geometry.partBounds[index], clipFromObject)) continue;
            const double depth = (clipFromObject * glm::dvec4(geometry.partBounds[index].centre(), 1)).w;
            Batch batch = batchOf(part);
            batch.mirrored = glm::determinant(glm::dmat3(worldFromObject)) < 0;
            items.push_back({blended ? 1 / std::max(depth, 1e-30) : 0,
                             batch,
                             depth,
                             {index, TransformRows(glm::transpose(worldFromObject))}});
        }
    }
    return items;
}

}  // namespace

Batch batchOf(const Part& part) {
    return {part.material, false, {!part.mesh.uvs[0].empty(), !part.mesh.uvs[1].empty()}, !part.mesh.colors.empty()};
}

DrawList::DrawList(Key listed, const GpuGeometry& gpu) : key(std::move(listed)) {
    if (gl::isSoftware()) throttle_ = std::make_unique<gl::Throttle>();
    std::vector<Item> items = visibleItems(key);
    std::ranges::stable_sort(items, [](const Item& a, const Item& b) {
        return std::tie(a.blendOrder, a.batch, a.instance.part, a.depth) <
               std::tie(b.blendOrder, b.batch, b.instance.part, b.depth);
    });

    std::vector<TransformRows> rows;
    for (const Item& item : items) {
        if (runs.empty() || runs.back().batch != item.batch) runs.push_back({item.batch, commands_.size()});
        if (runs.back().commands == 0 || instances.back().part != item.instance.part) {
            const GpuGeometry::Range& range = gpu.parts[item.instance.part];
            commands_.push_back({range.indexCount, 0, range.firstIndex, range.firstVertex, GLuint(instances.size())});
            ++runs.back().commands;
        }
        ++commands_.back().instanceCount;
        instances.push_back(item.instance);
        rows.push_back(item.instance.rows);
    }
    transforms = gl::bufferOf(rows);
    commandBuffer_ = gl::bufferOf(commands_);
}

void DrawList::bind(const GpuGeometry& gpu) const {
    gpu.bind(transforms, gpu.indices);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commandBuffer_.id());
}

void DrawList::drawInPieces(const Command& command) const {
    constexpr GLuint mostIndices = 3 * gl::Throttle::triangles;
    const GLuint mostInstances = std::max(1U, mostIndices / command.indexCount);
    for (GLuint instance = 0; instance < command.instanceCount; instance += mostInstances) {
        for (GLuint index = 0; index < command.indexCount; index += mostIndices) {
            const GLuint indexCount = std::min(mostIndices, command.indexCount - index);
            const GLuint instanceCount = std::min(mostInstances, command.instanceCount - instance);
            glDrawElementsInstancedBaseVertexBaseInstance(
                GL_TRIANGLES, GLsizei(indexCount), GL_UNSIGNED_INT,
                reinterpret_cast<const void*>((command.firstIndex + index) * sizeof(GLuint)), GLsizei(instanceCount),
                command.firstVertex, command.firstInstance + instance);
            throttle_->count(indexCount / 3 * instanceCount);
        }
    }
}

void DrawList::drawVisibleSides(const Run& run) const {
    glCullFace(GL_BACK);
    if (!key.subject->materials[run.batch.material].material.doubleSided) glEnable(GL_CULL_FACE);
    draw(run);
    glDisable(GL_CULL_FACE);
}

void DrawList::draw(const Run& run) const {
    glFrontFace(run.batch.mirrored ? GL_CW : GL_CCW);
    if (throttle_) {
        for (const Command& command : std::span(commands_).subspan(run.firstCommand, run.commands))
            drawInPieces(command);
        return;
    }
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT,
                                reinterpret_cast<const void*>(run.firstCommand * sizeof(Command)),
                                GLsizei(run.commands), 0);
}

}  // namespace tbn
