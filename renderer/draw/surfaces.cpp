#include "renderer/draw/surfaces.hpp"

#include <set>

#include "renderer/draw/shader_inputs.hpp"

namespace tbn {
namespace {

const Material& materialOf(const PaneJob& job, const Batch& batch) {
    return job.subject->materials[batch.material].material;
}

void drawSide(const gl::Program& program, const DrawList& list, const DrawList::Run& run, bool back) {
    program.set("face_side", back ? -1.0f : 1.0f);
    glCullFace(back ? GL_FRONT : GL_BACK);
    list.draw(run);
}

void bindEnvironment(Resources& resources, const PaneJob& job) {
    const Technique& technique = *job.technique;
    const bool glossy = technique.needs.contains(Need::GlossyEnvironment);
    if (glossy && job.environment) glBindTextureUnit(GlossyUnit, resources.cube(job.environment, true));
    if (technique.needs.contains(Need::Environment)) glBindTextureUnit(SkyUnit, resources.cube(job.environment, false));
}

}  // namespace

void drawSurfaces(Resources& resources, const PaneJob& job, const PaneInputs& inputs, Surfaces which, bool probing) {
    const bool blended = which == Surfaces::Blended;
    const std::string common = paneDefinitions(job) + techniqueDefinitions(job, probing);
    inputs.list->bind(resources.geometry(job.subject->geometry));
    bindEnvironment(resources, job);
    glEnable(GL_CULL_FACE);
    std::set<const gl::Program*> ready;
    for (const DrawList::Run& run : inputs.list->runs) {
        const Material& material = materialOf(job, run.batch);
        if ((material.alphaMode == AlphaMode::Blend) != blended) continue;
        const BatchMaps maps = mapsOf(job, run.batch);
        const gl::Program& program =
            resources.program(job.technique, common + materialDefinitions(material, maps, run.batch.hasColors));
        program.use();
        if (ready.insert(&program).second) {
            setSceneUniforms(program, job);
            setTechniqueParameters(program, job);
            if (inputs.shadow) inputs.shadow->bind(program, job);
        }
        bindMaterial(resources, program, job, material, maps);
        program.set("material_index", int(run.batch.material));
        // Backs are drawn apart from fronts, so that work done per vertex sees the right frame too.
        if (material.doubleSided && blended) drawSide(program, *inputs.list, run, true);
        drawSide(program, *inputs.list, run, false);
        if (material.doubleSided && !blended) drawSide(program, *inputs.list, run, true);
    }
    glDisable(GL_CULL_FACE);
}

void compileSurfaces(Resources& resources, const PaneJob& job) {
    std::set<Batch> batches;
    for (const Part& part : job.subject->geometry->model.parts) batches.insert(batchOf(part));
    const std::string common = paneDefinitions(job) + techniqueDefinitions(job, false);
    for (const Batch& batch : batches) {
        const std::string own = materialDefinitions(materialOf(job, batch), mapsOf(job, batch), batch.hasColors);
        static_cast<void>(resources.program(job.technique, common + own));
    }
}

void drawSky(Resources& resources, const PaneJob& job) {
    const bool toneMapped = job.technique->needs.contains(Need::ToneMapping);
    const gl::Program& program = resources.pass(
        "sky", paneDefinitions(job) + (toneMapped ? "#define TONE_MAPPED 1\n" : "#define TONE_MAPPED 0\n"));
    program.use();
    if (toneMapped) setTechniqueParameters(program, job);
    const double up = job.view.halfHeightAtUnitDistance();
    const glm::dmat3 axes = job.view.worldFromView();
    program.set("world_from_viewport", glm::mat3(axes[0] * up * job.aspect(), axes[1] * up, -axes[2]));
    glBindTextureUnit(SkyUnit, resources.cube(job.environment, false));
    resources.drawCover();
}

}  // namespace tbn
