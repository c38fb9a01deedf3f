#include "renderer/gl/texture.hpp"

#include <array>

namespace tbn::gl {

Texture uploadTexture(std::span<const Image> levels, Transfer transfer) {
    constexpr std::array<GLenum, 4> layouts{GL_RED, GL_RG, GL_RGB, GL_RGBA};
    constexpr std::array<GLenum, 3> types{GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT};
    constexpr std::array<std::array<GLenum, 4>, 3> formats{{{GL_R8, GL_RG8, GL_RGBA8, GL_RGBA8},
                                                            {GL_R16, GL_RG16, GL_RGBA16, GL_RGBA16},
                                                            {GL_R32F, GL_RG32F, GL_RGBA32F, GL_RGBA32F}}};
    const Image& image = levels.front();
    const std::size_t depth = static_cast<std::size_t>(image.depth) / 2;
    const std::size_t layout = image.channels - 1;
    GLenum format = formats[depth][layout];
    if (format == GL_RGBA8 && transfer == Transfer::Srgb) format = GL_SRGB8_ALPHA8;

    Texture texture = makeTexture(GL_TEXTURE_2D);
    glTextureStorage2D(texture.id(), GLsizei(levels.size()), format, image.width, image.height);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        glTextureSubImage2D(texture.id(), GLint(i), 0, 0, levels[i].width, levels[i].height, layouts[layout],
                            types[depth], levels[i].bytes.data());
    }
    if (image.channels <= 2) {
        const std::array<GLint, 4> swizzle{GL_RED, GL_RED, GL_RED, image.channels == 2 ? GL_GREEN : GL_ONE};
        glTextureParameteriv(texture.id(), GL_TEXTURE_SWIZZLE_RGBA, swizzle.data());
    }
    return texture;
}

Texture undecodedView(const Texture& srgb) {
    GLint levels = 0;
    GLint format = 0;
    glGetTextureParameteriv(srgb.id(), GL_TEXTURE_IMMUTABLE_LEVELS, &levels);
    glGetTextureLevelParameteriv(srgb.id(), 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    GLuint id = 0;
    glGenTextures(1, &id);  // A view needs a name that has no target yet, which glCreateTextures cannot give.
    glTextureView(id, GL_TEXTURE_2D, srgb.id(), format == GL_SRGB8_ALPHA8 ? GL_RGBA8 : GLenum(format), 0,
                  GLuint(levels), 0, 1);
    return Texture(id);
}

}  // namespace tbn::gl
