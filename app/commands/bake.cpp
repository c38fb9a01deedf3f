#include "renderer/bake/bake.hpp"

#include <CLI/CLI.hpp>

#include "app/commands/commands.hpp"
#include "app/commands/console.hpp"
#include "app/commands/doctor.hpp"
#include "app/commands/view_options.hpp"
#include "renderer/image/codecs.hpp"

namespace tbn {
namespace {

struct BakeArguments {
    BakeFiles files;
    std::string output;
    std::string misses;
    std::string resolution = fmt::format("{},{}", BakeOptions().size.x, BakeOptions().size.y);
    BakeOptions options;
};

ExitStatus bake(BakeArguments arguments) {
    requirePngPath(arguments.output);
    if (!arguments.misses.empty()) requirePngPath(arguments.misses);
    arguments.options.size = parsePair("--resolution", arguments.resolution);
    Progress progress(progressPrinter());
    const BakedMap baked = bakeFiles(arguments.files, arguments.options, progress);
    if (!arguments.misses.empty()) writeFile(arguments.misses, encodePng(baked.misses));
    writeFile(arguments.output, encodePng(baked.map));
    for (const std::string& warning : baked.warnings) printWarning(warning);
    clearProgress();
    fmt::print("Wrote {}\n{}", arguments.output, describe(baked));
    return ExitStatus::Done;
}

}  // namespace

Action bakeCommand(CLI::App& command) {
    const auto arguments = std::make_shared<BakeArguments>();
    BakeOptions& options = arguments->options;
    command.add_option("--high", arguments->files.dense, "The dense model")->required()->type_name("MODEL");
    command.add_option("--low", arguments->files.light, "The light model, with UVs")->required()->type_name("MODEL");
    command.add_option("-o,--output", arguments->output, "The map to write")->required()->type_name("MAP.png");
    command.add_option("--cage", arguments->files.cage, "The light model, inflated to where rays start")
        ->type_name("MODEL");
    command.add_option("--material", options.material, "Bake only this material's faces")->type_name("NAME");
    command.add_option("--misses", arguments->misses, "Also write where rays missed")->type_name("MASK.png");
    command.add_option("--max-distance", options.maxDistance, "How far apart the models may be; default: measured");
    command.option_defaults()->always_capture_default();
    command.add_option("--resolution", arguments->resolution, "The map's size")->type_name("W,H");
    command.add_option("--samples", options.samples, "Rays for each texel");
    command.add_option("--padding", options.paddingTexels, "Texels to extend each UV island by");
    addChoice<Depth>(command, "--bits", options.depth, {{"8", Depth::U8}, {"16", Depth::U16}},
                     "For each channel; 8 by default");
    addChoice(command, "--green", options.green, greenChoices, "Up (opengl, the default) or down (directx)");
    addChoice(command, "--space", options.space, spaceChoices, "What the normals are relative to; tangent by default");
    return [arguments] { return bake(*arguments); };
}

}  // namespace tbn
