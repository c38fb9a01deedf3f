#include "renderer/draw/gpu_geometry.hpp"

#include <algorithm>

namespace tbn {
namespace {

/// Empty if no mesh has the attribute; a mesh that lacks it gets zeros.
template <typename Select>
void uploadAttribute(GpuGeometry& gpu, const Model& model, Attribute attribute, const Select& select) {
    using Item = typename std::remove_cvref_t<decltype(select(model.parts[0].mesh))>::value_type;
    const auto lacks = [&](const Part& part) { return select(part.mesh).empty(); };
    if (std::ranges::all_of(model.parts, lacks)) return;

    const std::size_t vertices = gpu.parts.back().firstVertex + model.parts.back().mesh.positions.size();
    const gl::Buffer& buffer = gpu.attributes[attribute] = gl::makeBuffer(vertices * sizeof(Item));
    if (std::ranges::any_of(model.parts, lacks))
        glClearNamedBufferData(buffer.id(), GL_R32F, GL_RED, GL_FLOAT, nullptr);
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        const std::span items(select(model.parts[i].mesh));
        glNamedBufferSubData(buffer.id(), GLintptr(gpu.parts[i].firstVertex * sizeof(Item)),
                             GLsizeiptr(items.size_bytes()), items.data());
    }
    feedAttribute(gpu.array, attribute, Item::length(), attribute);
    glVertexArrayVertexBuffer(gpu.array.id(), attribute, buffer.id(), 0, sizeof(Item));
}

}  // namespace

void feedAttribute(const gl::VertexArray& array, GLuint attribute, int floats, GLuint binding, std::size_t offset) {
    glEnableVertexArrayAttrib(array.id(), attribute);
    glVertexArrayAttribFormat(array.id(), attribute, floats, GL_FLOAT, GL_FALSE, GLuint(offset));
    glVertexArrayAttribBinding(array.id(), attribute, binding);
}

GpuGeometry::GpuGeometry(const Model& model) {
    Range next;
    for (const Part& part : model.parts) {
        parts.push_back({next.firstIndex, GLuint(part.mesh.indices.size()), next.firstVertex});
        next.firstIndex += GLuint(part.mesh.indices.size());
        next.firstVertex += GLint(part.mesh.positions.size());
    }
    indices = gl::makeBuffer(next.firstIndex * sizeof(GLuint));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        glNamedBufferSubData(indices.id(), GLintptr(parts[i].firstIndex * sizeof(GLuint)),
                             GLsizeiptr(parts[i].indexCount * sizeof(GLuint)), model.parts[i].mesh.indices.data());
    }
    uploadAttribute(*this, model, PositionAt, [](const Mesh& mesh) -> auto& { return mesh.positions; });
    uploadAttribute(*this, model, NormalAt, [](const Mesh& mesh) -> auto& { return mesh.normals; });
    uploadAttribute(*this, model, TangentAt, [](const Mesh& mesh) -> auto& { return mesh.tangents; });
    uploadAttribute(*this, model, Uv0At, [](const Mesh& mesh) -> auto& { return mesh.uvs[0]; });
    uploadAttribute(*this, model, Uv1At, [](const Mesh& mesh) -> auto& { return mesh.uvs[1]; });
    uploadAttribute(*this, model, ColorAt, [](const Mesh& mesh) -> auto& { return mesh.colors; });
    for (GLuint row = 0; row < 3; ++row)
        feedAttribute(array, TransformAt + row, 4, TransformAt, row * sizeof(glm::vec4));
    glVertexArrayBindingDivisor(array.id(), TransformAt, 1);
}

void GpuGeometry::bind(const gl::Buffer& transforms, const gl::Buffer& elements) const {
    glVertexArrayVertexBuffer(array.id(), TransformAt, transforms.id(), 0, sizeof(TransformRows));
    glVertexArrayElementBuffer(array.id(), elements.id());
    glBindVertexArray(array.id());
}

}  // namespace tbn
