#pragma once

#include <map>
#include <memory>

#include "renderer/content/stage.hpp"
#include "renderer/draw/gpu_geometry.hpp"
#include "renderer/gl/program.hpp"

namespace tbn {

struct GpuEnvironment {
    gl::Texture sharp;
    gl::Texture glossy;
};

/// The GPU's copy of each piece of content, made on first use and kept for as long as the content lives.
class Resources {
public:
    [[nodiscard]] const GpuGeometry& geometry(const std::shared_ptr<const Geometry>& geometry);
    [[nodiscard]] GLuint texture(const std::shared_ptr<const Texture>& texture, bool decodeSrgb);
    [[nodiscard]] GLuint cube(const std::shared_ptr<const Environment>& environment, bool glossy);
    [[nodiscard]] GLuint sampler(const TextureUse& use);

    /// Throws Error with the file and line of what the driver refused.
    [[nodiscard]] const gl::Program& program(const std::shared_ptr<const Technique>& technique,
                                             const std::string& definitions);
    /// The program of a file in shaders/passes.
    [[nodiscard]] const gl::Program& pass(const std::string& name, const std::string& definitions = {});
    [[nodiscard]] std::size_t programsCompiled() const { return programsCompiled_; }

    /// Draws shaders/passes/cover.glsl's triangle with the program in use.
    void drawCover() const;

    /// Frees what belongs to content that is gone.
    void sweep();

private:
    template <typename Content, typename Resource>
    using Copies = std::map<std::weak_ptr<const Content>, Resource, std::owner_less<>>;
    using Programs = std::map<std::string, gl::Program>;

    const gl::Program& variant(Programs& programs, const ShaderText& text, const std::string& definitions);

    Copies<Geometry, GpuGeometry> geometries_;
    /// Each with its view that does not decode sRGB.
    Copies<Texture, std::array<gl::Texture, 2>> textures_;
    Copies<Environment, GpuEnvironment> environments_;
    Copies<Technique, Programs> techniques_;
    std::map<std::string, std::pair<ShaderText, Programs>> passes_;
    std::map<std::tuple<Wrap, Wrap, bool>, gl::Sampler> samplers_;
    gl::VertexArray noVertices_ = gl::makeVertexArray();
    std::size_t programsCompiled_ = 0;
};

}  // namespace tbn
