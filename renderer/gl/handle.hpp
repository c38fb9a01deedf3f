#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <span>
#include <utility>

namespace tbn::gl {

enum class Object { Buffer, Texture, Sampler, Framebuffer, VertexArray, Shader, Program };

void destroy(Object kind, GLuint id);

/// The only owner of one GL object. The context must outlive it.
template <Object Kind>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint id) noexcept : id_(id) {}
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle() {
        if (id_ != 0) destroy(Kind, id_);
    }

    [[nodiscard]] GLuint id() const noexcept { return id_; }

private:
    GLuint id_ = 0;
};

using Buffer = Handle<Object::Buffer>;
using Texture = Handle<Object::Texture>;
using Sampler = Handle<Object::Sampler>;
using Framebuffer = Handle<Object::Framebuffer>;
using VertexArray = Handle<Object::VertexArray>;

/// To be filled by glNamedBufferSubData, unless `data` is given.
[[nodiscard]] Buffer makeBuffer(std::size_t bytes, const void* data = nullptr);

template <typename Range>
[[nodiscard]] Buffer bufferOf(const Range& items) {
    return makeBuffer(std::span(items).size_bytes(), items.data());
}

[[nodiscard]] Texture makeTexture(GLenum target);
[[nodiscard]] Sampler makeSampler();
[[nodiscard]] Framebuffer makeFramebuffer();
[[nodiscard]] VertexArray makeVertexArray();

}  // namespace tbn::gl
