// expand_shaders FOLDER writes each built-in program as the driver gets it, for glslangValidator.

#include <fmt/core.h>

#include "renderer/content/library.hpp"
#include "renderer/draw/shader_inputs.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn {
namespace {

void write(const Path& stem, const ShaderText& text, const std::string& definitions) {
    writeText(stem.string() + ".vert", text.source(ShaderStage::Vertex, definitions));
    writeText(stem.string() + ".frag", text.source(ShaderStage::Fragment, definitions));
}

void expandAll(const Path& folder) {
    std::string common;
    for (const std::string& name : catalog().techniques) {
        const Scene scene{.model = catalog().shapes[0], .panes = {{name}}};
        Progress progress;
        PaneJob job = paneJobs(scene, Library().prepare(scene, progress))[0];
        const Batch batch = batchOf(job.subject->geometry->model.parts[0]);
        common = paneDefinitions(job) +
                 materialDefinitions(job.subject->materials[batch.material].material, mapsOf(job, batch), false);
        write(folder / name, job.technique->program, common + techniqueDefinitions(job, false));
        write(folder / (name + "-probe"), job.technique->program, common + techniqueDefinitions(job, true));
        job.settings.values["channel"] = "uv";
        write(folder / (name + "-channel"), job.technique->program, common + techniqueDefinitions(job, false));
    }
    for (const char* pass : {"arrows", "difference", "image", "shadow_map", "sky", "tint"}) {
        ShaderText text;
        text.append(builtinPath(fmt::format("shaders/passes/{}.glsl", pass)));
        for (const int on : {0, 1}) {
            write(folder / fmt::format("{}-{}", pass, on), text,
                  common + fmt::format("#define IN_DEGREES {0}\n#define TONE_MAPPED {0}\n", on));
        }
    }
}

}  // namespace
}  // namespace tbn

int main(int argc, char** argv) try { tbn::expandAll(argc > 1 ? argv[1] : "."); } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
