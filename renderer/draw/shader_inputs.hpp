#pragma once

#include "renderer/draw/draw_list.hpp"
#include "renderer/draw/pane_job.hpp"
#include "renderer/draw/resources.hpp"

/// What the shaders are told: constants that choose a program's variant, and the uniforms and textures that it reads.
namespace tbn {

/// For vertex_input.glsl and the colour and environment libraries.
[[nodiscard]] std::string paneDefinitions(const PaneJob& job);

/// The maps that a batch is drawn with, by slot. Null where there is none, or no UVs for it, or no use for it.
using BatchMaps = std::array<std::shared_ptr<const Texture>, slotCount>;
[[nodiscard]] BatchMaps mapsOf(const PaneJob& job, const Batch& batch);

/// For material.glsl.
[[nodiscard]] std::string materialDefinitions(const Material& material, const BatchMaps& maps, bool hasColors);

/// For the technique's own toggles and choices, and for its marks: as the probe's record, or else as the channel asks.
[[nodiscard]] std::string techniqueDefinitions(const PaneJob& job, bool probing);

void setTechniqueParameters(const gl::Program& program, const PaneJob& job);
/// The camera, the lights and the sky's harmonics.
void setSceneUniforms(const gl::Program& program, const PaneJob& job);
void bindMaterial(Resources& resources, const gl::Program& program, const PaneJob& job, const Material& material,
                  const BatchMaps& maps);

/// From UVs to a texture's own coordinates, whose V runs down. This is the one place where V is flipped for drawing.
[[nodiscard]] glm::mat3x2 mapFromUv(const TextureUse& use);

/// Texture units, after the material's seven.
enum TextureUnit : GLuint { SkyUnit = slotCount, GlossyUnit, ShadowUnit };

}  // namespace tbn
