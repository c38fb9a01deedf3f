#include "renderer/bake/bake.hpp"

#include <CLI/CLI.hpp>

#include "app/commands/commands.hpp"
#include "app/commands/console.hpp"
#include "renderer/base/error.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"

namespace tbn {
namespace {

struct BakeArguments {
    std::string dense;
    std::string light;
    std::string cage;
    std::string output;
    std::string misses;
    std::array<int, 2> resolution{BakeOptions().size.x, BakeOptions().size.y};
    int bits = 8;
    std::string green = "opengl";
    std::string space = "tangent";
    BakeOptions options;
};

/// A bake can take minutes, so a name that cannot be written is refused before it starts.
void requirePngPath(const Path& path) {
    if (extensionOf(path) != ".png") throw Error("{}: maps are written as PNG. End the name in .png.", path.string());
    if (path.has_parent_path() && !isFolder(path.parent_path())) {
        throw Error("{}: its folder does not exist. Create it first.", path.string());
    }
}

BakeOptions optionsOf(const BakeArguments& arguments) {
    BakeOptions options = arguments.options;
    options.size = {arguments.resolution[0], arguments.resolution[1]};
    options.depth = arguments.bits == 16 ? Depth::U16 : Depth::U8;
    options.green = arguments.green == "directx" ? Green::DirectX : Green::OpenGl;
    options.space = arguments.space == "object" ? MapKind::ObjectSpace : MapKind::TangentSpace;
    return options;
}

BakedMap bakeFiles(const BakeArguments& arguments) {
    Progress progress(progressPrinter());
    const auto read = [&](const Path& path) {
        Model model = importModel(path, progress);
        for (const std::string& warning : model.warnings) printWarning(warning);
        return model;
    };
    BakeOptions options = optionsOf(arguments);
    const Model light = read(arguments.light);
    std::optional<Model> cage;
    if (!arguments.cage.empty()) options.cage = &cage.emplace(read(arguments.cage));
    return bakeNormalMap(read(arguments.dense), light, options, progress);
}

ExitStatus bake(const BakeArguments& arguments) {
    requirePngPath(arguments.output);
    if (!arguments.misses.empty()) requirePngPath(arguments.misses);
    const BakedMap baked = bakeFiles(arguments);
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
    command.add_option("--high", arguments->dense, "The dense model")->required()->type_name("MODEL");
    command.add_option("--low", arguments->light, "The light model, with UVs")->required()->type_name("MODEL");
    command.add_option("-o,--output", arguments->output, "The map to write")->required()->type_name("MAP.png");
    command.add_option("--cage", arguments->cage, "The light model, inflated to where rays start")->type_name("MODEL");
    command.add_option("--material", options.material, "Bake only this material's faces")->type_name("NAME");
    command.add_option("--misses", arguments->misses, "Also write where rays missed")->type_name("MASK.png");
    command.add_option("--max-distance", options.maxDistance, "How far apart the models may be; default: measured");
    command.option_defaults()->always_capture_default();
    command.add_option("--resolution", arguments->resolution, "The map's size")->delimiter(',')->type_name("W,H");
    command.add_option("--samples", options.samples, "Rays for each texel");
    command.add_option("--padding", options.paddingTexels, "Texels to extend each UV island by");
    command.add_option("--bits", arguments->bits, "For each channel")->check(CLI::IsMember({8, 16}));
    command.add_option("--green", arguments->green, "Up (opengl) or down (directx)")
        ->transform(CLI::IsMember({"opengl", "directx"}, CLI::ignore_case));
    command.add_option("--space", arguments->space, "What the normals are relative to")
        ->transform(CLI::IsMember({"tangent", "object"}, CLI::ignore_case));
    return [arguments] { return bake(*arguments); };
}

}  // namespace tbn
