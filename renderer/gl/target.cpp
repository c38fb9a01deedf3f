#include "renderer/gl/target.hpp"

#include <algorithm>

#include "renderer/base/parallel.hpp"
#include "renderer/gl/driver.hpp"

namespace tbn::gl {
namespace {

int supportedSamples(int wanted) {
    for (const GLenum limit : {GL_MAX_COLOR_TEXTURE_SAMPLES, GL_MAX_DEPTH_TEXTURE_SAMPLES}) {
        GLint most = 1;
        glGetIntegerv(limit, &most);
        wanted = std::min(wanted, most);
    }
    return wanted;
}

Texture attach(const Framebuffer& framebuffer, GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
    Texture texture = makeTexture(samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D);
    if (samples > 1) {
        glTextureStorage2DMultisample(texture.id(), samples, format, size.x, size.y, GL_TRUE);
    } else {
        glTextureStorage2D(texture.id(), 1, format, size.x, size.y);
    }
    glNamedFramebufferTexture(framebuffer.id(), attachment, texture.id(), 0);
    return texture;
}

void unpremultiply(std::span<std::uint8_t> rgba) {
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        const int alpha = rgba[i + 3];
        if (alpha == 0 || alpha == 255) continue;
        for (std::size_t c = i; c < i + 3; ++c)
            rgba[c] = std::uint8_t(std::min(255, (rgba[c] * 255 + alpha / 2) / alpha));
    }
}

}  // namespace

void setViewport(const Rect& rect) {
    glViewport(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
}

void Target::reshape(const Format& format) {
    if (format == format_) return;
    *this = {};
    framebuffer_ = makeFramebuffer();
    const int samples = supportedSamples(format.samples);
    if (format.color != GL_NONE)
        color_ = attach(framebuffer_, GL_COLOR_ATTACHMENT0, format.color, format.size, samples);
    if (format.depth) depth_ = attach(framebuffer_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, format.size, samples);
    throwIfFailed();
    format_ = format;
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    setViewport(rect());
}

void Target::clearColor(glm::vec4 color) const {
    glClearNamedFramebufferfv(framebuffer_.id(), GL_COLOR, 0, &color.x);
}

void Target::clearDepth(float depth) const {
    glClearNamedFramebufferfv(framebuffer_.id(), GL_DEPTH, 0, &depth);
}

void Target::copyTo(GLuint framebuffer, const Rect& from, const Rect& to) const {
    const glm::ivec2 fromEnd = from.origin + from.size;
    const glm::ivec2 toEnd = to.origin + to.size;
    glBlitNamedFramebuffer(framebuffer_.id(), framebuffer, from.origin.x, from.origin.y, fromEnd.x, fromEnd.y,
                           to.origin.x, to.origin.y, toEnd.x, toEnd.y, GL_COLOR_BUFFER_BIT,
                           from.size == to.size ? GL_NEAREST : GL_LINEAR);
}

Image Target::read(bool withAlpha) const {
    Image image(size().x, size().y, withAlpha ? 4 : 3, Depth::U8);
    glGetTextureImage(color_.id(), 0, withAlpha ? GL_RGBA : GL_RGB, GL_UNSIGNED_BYTE, GLsizei(image.bytes.size()),
                      image.bytes.data());
    throwIfFailed();
    const auto row = [&](int y) {
        return image.samples<std::uint8_t>().subspan(y * image.rowBytes(), image.rowBytes());
    };
    parallelFor(image.height / 2, 64, [&](int y) { std::ranges::swap_ranges(row(y), row(image.height - 1 - y)); });
    if (withAlpha) parallelFor(image.height, 64, [&](int y) { unpremultiply(row(y)); });
    return image;
}

}  // namespace tbn::gl
