#pragma once

#include <array>

#include "renderer/gl/handle.hpp"
#include "renderer/import/model.hpp"

namespace tbn {

/// As shaders/passes/vertex_input.glsl numbers them. The transform takes three.
enum Attribute : GLuint { PositionAt, NormalAt, TangentAt, Uv0At, Uv1At, ColorAt, TransformAt };

/// The rows of an affine transform, as a shader reads them.
using TransformRows = glm::mat3x4;

/// Feeds an attribute of `floats` components from its own binding point.
void feedAttribute(const gl::VertexArray& array, GLuint attribute, int floats, GLuint binding, std::size_t offset = 0);

/// All of a model's meshes in one buffer for each attribute, so that one call can draw many.
struct GpuGeometry {
    struct Range {
        GLuint firstIndex = 0;
        GLuint indexCount = 0;
        GLint firstVertex = 0;
    };

    explicit GpuGeometry(const Model& model);

    /// Binds the vertices, with a buffer of TransformRows for the instances.
    void bind(const gl::Buffer& transforms, const gl::Buffer& elements) const;

    std::vector<Range> parts;
    std::array<gl::Buffer, TransformAt> attributes;
    gl::Buffer indices;
    gl::VertexArray array = gl::makeVertexArray();
};

}  // namespace tbn
