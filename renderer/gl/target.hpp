#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "renderer/gl/handle.hpp"
#include "renderer/image/image.hpp"

namespace tbn::gl {

/// Pixels, counted from the bottom left as GL does.
struct Rect {
    glm::ivec2 origin{0};
    glm::ivec2 size{0};

    bool operator==(const Rect&) const = default;
};

void setViewport(const Rect& rect);

/// A framebuffer with its own textures. Its colours are premultiplied by alpha.
class Target {
public:
    struct Format {
        glm::ivec2 size{0};
        GLenum color = GL_RGBA8;  ///< Or GL_NONE.
        bool depth = false;
        int samples = 1;

        bool operator==(const Format&) const = default;
    };

    /// Makes new textures unless it has this format already. Their contents are then undefined.
    void reshape(const Format& format);

    /// Binds it, with a viewport over all of it.
    void bind() const;
    void clearColor(glm::vec4 color) const;
    void clearDepth(float depth) const;
    /// Copies a part of it, stretching if the sizes differ, to a framebuffer: 0 is the window's.
    void copyTo(GLuint framebuffer, const Rect& from, const Rect& to) const;

    /// 8 bits, with the top row first: RGB, or RGBA that is not premultiplied.
    [[nodiscard]] Image read(bool withAlpha) const;

    [[nodiscard]] glm::ivec2 size() const { return format_.size; }
    [[nodiscard]] Rect rect() const { return {{0, 0}, format_.size}; }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_.id(); }
    [[nodiscard]] GLuint colorTexture() const { return color_.id(); }
    [[nodiscard]] GLuint depthTexture() const { return depth_.id(); }

private:
    Format format_;
    Texture color_;
    Texture depth_;
    Framebuffer framebuffer_;
};

}  // namespace tbn::gl
