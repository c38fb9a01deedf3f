#include "renderer/gl/handle.hpp"

#include <algorithm>

namespace tbn::gl {
namespace {

template <typename Owner, typename Create>
Owner created(Create create) {
    GLuint id = 0;
    create(1, &id);
    return Owner(id);
}

}  // namespace

void destroy(Object kind, GLuint id) {
    switch (kind) {
        case Object::Buffer: return glDeleteBuffers(1, &id);
        case Object::Texture: return glDeleteTextures(1, &id);
        case Object::Sampler: return glDeleteSamplers(1, &id);
        case Object::Framebuffer: return glDeleteFramebuffers(1, &id);
        case Object::VertexArray: return glDeleteVertexArrays(1, &id);
        case Object::Shader: return glDeleteShader(id);
        case Object::Program: return glDeleteProgram(id);
    }
}

Buffer makeBuffer(std::size_t bytes, const void* data) {
    auto buffer = created<Buffer>(glCreateBuffers);
    // GL has no empty buffers.
    glNamedBufferStorage(buffer.id(), std::max<GLsizeiptr>(GLsizeiptr(bytes), 1), bytes > 0 ? data : nullptr,
                         data == nullptr ? GL_DYNAMIC_STORAGE_BIT : 0);
    return buffer;
}

Texture makeTexture(GLenum target) {
    return created<Texture>([&](GLsizei count, GLuint* ids) { glCreateTextures(target, count, ids); });
}

Sampler makeSampler() {
    return created<Sampler>(glCreateSamplers);
}

Framebuffer makeFramebuffer() {
    return created<Framebuffer>(glCreateFramebuffers);
}

VertexArray makeVertexArray() {
    return created<VertexArray>(glCreateVertexArrays);
}

}  // namespace tbn::gl
