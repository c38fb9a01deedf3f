#include "renderer/draw/resources.hpp"

#include <algorithm>

#include "renderer/base/error.hpp"
#include "renderer/gl/driver.hpp"
#include "renderer/gl/texture.hpp"

namespace tbn {
namespace {

gl::Texture uploadCube(const std::vector<const CubeMap*>& levels) {
    gl::Texture cube = gl::makeTexture(GL_TEXTURE_CUBE_MAP);
    glTextureStorage2D(cube.id(), GLsizei(levels.size()), GL_RGBA16F, levels[0]->size, levels[0]->size);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        glTextureSubImage3D(cube.id(), GLint(i), 0, 0, 0, levels[i]->size, levels[i]->size, 6, GL_RGB, GL_FLOAT,
                            levels[i]->texels.data());
    }
    glTextureParameteri(cube.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return cube;
}

gl::Sampler makeSampler(const TextureUse& use) {
    constexpr std::array<GLint, 3> wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    gl::Sampler sampler = gl::makeSampler();
    glSamplerParameteri(sampler.id(), GL_TEXTURE_WRAP_S, wraps[std::size_t(use.wrap[0])]);
    glSamplerParameteri(sampler.id(), GL_TEXTURE_WRAP_T, wraps[std::size_t(use.wrap[1])]);
    glSamplerParameteri(sampler.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glSamplerParameteri(sampler.id(), GL_TEXTURE_MAG_FILTER, use.nearest ? GL_NEAREST : GL_LINEAR);
    // On a software renderer it costs ten times the rest of the frame.
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0 && !gl::isSoftware() && !use.nearest) {
        float most = 1;
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
        glSamplerParameterf(sampler.id(), GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(most, 8.0f));
    }
    return sampler;
}

}  // namespace

const GpuGeometry& Resources::geometry(const std::shared_ptr<const Geometry>& geometry) {
    return geometries_.try_emplace(geometry, geometry->model).first->second;
}

GLuint Resources::texture(const std::shared_ptr<const Texture>& texture, bool decodeSrgb) {
    auto& [stored, undecoded] = textures_[texture];
    const bool color = texture->role == TextureRole::Color;
    if (stored.id() == 0) {
        stored = gl::uploadTexture(std::exchange(texture->levels, {}), color ? Transfer::Srgb : Transfer::Linear);
    }
    if (decodeSrgb || !color) return stored.id();
    if (undecoded.id() == 0) undecoded = gl::undecodedView(stored);
    return undecoded.id();
}

GLuint Resources::cube(const std::shared_ptr<const Environment>& environment, bool glossy) {
    GpuEnvironment& gpu = environments_[environment];
    gl::Texture& cube = glossy ? gpu.glossy : gpu.sharp;
    if (cube.id() == 0) {
        std::vector<const CubeMap*> levels;
        for (const CubeMap& level : environment->levels) {
            if (!glossy || level.size > environment->glossy.front().size) levels.push_back(&level);
        }
        for (const CubeMap& level : environment->glossy) {
            if (glossy) levels.push_back(&level);
        }
        cube = uploadCube(levels);
    }
    return cube.id();
}

GLuint Resources::sampler(const TextureUse& use) {
    gl::Sampler& sampler = samplers_[{use.wrap[0], use.wrap[1], use.nearest}];
    if (sampler.id() == 0) sampler = makeSampler(use);
    return sampler.id();
}

const gl::Program& Resources::variant(Programs& programs, const ShaderText& text, const std::string& definitions) {
    if (const auto found = programs.find(definitions); found != programs.end()) return found->second;
    try {
        ++programsCompiled_;
        return programs
            .try_emplace(definitions, text.source(ShaderStage::Vertex, definitions),
                         text.source(ShaderStage::Fragment, definitions))
            .first->second;
    } catch (const gl::CompileError& error) {
        throw Error("{}", text.explain(error.what()));
    }
}

const gl::Program& Resources::program(const std::shared_ptr<const Technique>& technique,
                                      const std::string& definitions) {
    try {
        return variant(techniques_[technique], technique->program, definitions);
    } catch (const Error& error) {
        // The linker's errors, and those that a technique causes in the code around it, do not name its file.
        if (std::string_view(error.what()).starts_with(technique->path.lexically_normal().string())) throw;
        throw Error("{} does not compile: {}", technique->path.string(), error.what());
    }
}

const gl::Program& Resources::pass(const std::string& name, const std::string& definitions) {
    auto& [text, programs] = passes_[name];
    if (text.lines.empty()) text.append(builtinPath("shaders/passes/" + name + ".glsl"));
    return variant(programs, text, definitions);
}

void Resources::drawCover() const {
    glBindVertexArray(noVertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Resources::sweep() {
    const auto gone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(geometries_, gone);
    std::erase_if(textures_, gone);
    std::erase_if(environments_, gone);
    std::erase_if(techniques_, gone);
}

}  // namespace tbn
