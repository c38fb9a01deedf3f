#include "renderer/draw/shadow_map.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "renderer/draw/shader_inputs.hpp"

namespace tbn {
namespace {

/// About one texel for each pixel that the model spans.
int sideFor(const PaneJob& job) {
    const double pixels = 2 * job.radiusPixels();
    return pixels < 1200 ? 1024 : pixels < 2400 ? 2048 : 4096;
}

/// What the sun must see, in its own view space, with a margin that keeps the filter inside the map.
Bounds fitted(const Extent& extent, const glm::dmat4& sunFromWorld) {
    Bounds box = extent.box.transformed(sunFromWorld);
    const double margin = 0.01 * extent.radius + 1e-30;
    return {glm::max(box.min, -extent.radius) - margin, glm::min(box.max, extent.radius) + margin};
}

void drawCasters(Resources& resources, const PaneJob& job, const glm::dmat4& clipFromWorld) {
    const GpuGeometry& gpu = resources.geometry(job.subject->geometry);
    const DrawList list({job.subject, job.worldFromModel(), clipFromWorld}, gpu);
    list.bind(gpu);
    const Material opaque;
    for (const DrawList::Run& run : list.runs) {
        const Material& own = job.subject->materials[run.batch.material].material;
        const bool seeThrough = own.alphaMode != AlphaMode::Opaque;
        const Material& material = seeThrough ? own : opaque;
        BatchMaps maps;
        for (const Slot slot : {Slot::BaseColor, Slot::Opacity}) {
            if (seeThrough) maps[std::size_t(slot)] = mapsOf(job, run.batch)[std::size_t(slot)];
        }
        const gl::Program& program =
            resources.pass("shadow_map", paneDefinitions(job) +
                                             materialDefinitions(material, maps, seeThrough && run.batch.hasColors));
        program.use();
        program.set("clip_from_world", glm::mat4(clipFromWorld));
        bindMaterial(resources, program, job, material, maps);
        list.drawVisibleSides(run);
    }
}

}  // namespace

ShadowMap::Key::Key(const PaneJob& job)
    : subject(job.subject),
      worldFromModel(job.settings.worldFromModel()),
      sunDirection(job.settings.sunDirection()),
      albedoTiling(job.settings.albedoTiling()),
      side(sideFor(job)) {}

bool ShadowMap::isWanted(const PaneJob& job) {
    return job.technique->needs.contains(Need::ShadowMap) && !Condition{"shadows", false}.holdsIn(job.settings.values);
}

ShadowMap::ShadowMap(Resources& resources, const PaneJob& job) : key(job) {
    const Extent extent = job.subject->geometry->extentIn(key.worldFromModel);
    const glm::dmat3 worldFromSun = View{key.sunDirection}.worldFromView();
    const glm::dmat4 sunFromWorld = glm::translate(glm::dmat4(glm::transpose(worldFromSun)), -extent.box.centre());
    const Bounds box = fitted(extent, sunFromWorld);
    // As in the panes, depth is 1 nearest the eye.
    clipFromWorld_ = glm::orthoRH_ZO(box.min.x, box.max.x, box.min.y, box.max.y, -box.min.z, -box.max.z) * sunFromWorld;
    texelWorld_ = std::max(box.max.x - box.min.x, box.max.y - box.min.y) / key.side;

    target_.reshape({{key.side, key.side}, GL_NONE, true});
    const GLuint depth = target_.depthTexture();
    glTextureParameteri(depth, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTextureParameteri(depth, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glTextureParameteri(depth, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(depth, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(depth, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    target_.bind();
    target_.clearDepth(0);
    glEnable(GL_DEPTH_TEST);
    drawCasters(resources, job, glm::translate(clipFromWorld_, job.origin()));
    glDisable(GL_DEPTH_TEST);
}

void ShadowMap::bind(const gl::Program& program, const PaneJob& job) const {
    const glm::dmat4 textureFromClip = glm::scale(glm::translate(glm::dmat4(1), {0.5, 0.5, 0}), {0.5, 0.5, 1});
    program.set("shadow_from_world", glm::mat4(textureFromClip * glm::translate(clipFromWorld_, job.origin())));
    program.set("shadow_texel_world", float(texelWorld_));
    glBindTextureUnit(ShadowUnit, target_.depthTexture());
}

}  // namespace tbn
