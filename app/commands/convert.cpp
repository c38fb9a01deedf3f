#include "renderer/maps/convert.hpp"

#include <cmath>

#include "app/commands/commands.hpp"
#include "app/commands/console.hpp"
#include "app/commands/doctor.hpp"
#include "renderer/base/error.hpp"

namespace tbn {
namespace {

struct ConvertArguments {
    std::string input;
    std::string output;
    std::string mesh;
    ConvertOptions options;
};

ExitStatus convert(ConvertArguments arguments) {
    if (!std::isfinite(arguments.options.fromHeight.value_or(1)))
        throw Error("--from-height needs a number, such as 1.");
    arguments.options.mesh = arguments.mesh;
    Progress progress(progressPrinter());
    const Conversion conversion = convertFile(arguments.input, arguments.output, arguments.options, progress);
    clearProgress();
    for (const std::string& warning : conversion.warnings) printWarning(warning);
    fmt::print("Wrote {}\n", arguments.output);
    for (const std::string& change : conversion.changes) fmt::print("  {}\n", change);
    if (conversion.changes.empty()) fmt::print("  Nothing in it was changed.\n");
    if (!conversion.remaining.empty()) fmt::print("Not fixed:\n");
    printFindings(conversion.remaining);
    return ExitStatus::Done;
}

}  // namespace

Action convertCommand(CLI::App& command) {
    const auto arguments = std::make_shared<ConvertArguments>();
    ConvertOptions& options = arguments->options;
    command.add_option("input", arguments->input, "A map or a model")->required()->type_name("FILE");
    command.add_option("-o,--output", arguments->output, "A .png for a map, a .glb for a model")
        ->required()
        ->type_name("FILE");
    command.add_flag("--fix", options.fix, "Apply every confident fix that check proposes");
    addChoice(command, "--green", options.green, greenChoices, "The convention to write");
    addChoice(command, "--from-green", options.fromGreen, greenChoices,
              "The input's convention, where check cannot tell");
    addChoice<Encoding>(command, "--from-encoding", options.fromEncoding,
                        {{"linear", Encoding::Linear}, {"srgb", Encoding::Srgb}},
                        "The input's encoding; linear is written");
    addChoice<Packing>(command, "--packing", options.packing,
                       {{"rgb", Packing::Rgb}, {"rg", Packing::Rg}, {"ag", Packing::Ag}}, "The channels to write");
    command.add_flag("--renormalize,--renormalise", options.renormalize, "Make every normal of unit length");
    addChoice(command, "--space", options.space, spaceChoices, "The space to write");
    command.add_option("--mesh", arguments->mesh, "The model that the map lies on, for --space")->type_name("MODEL");
    command
        .add_option("--from-height", options.fromHeight,
                    "Turn heights into normals; at 1, white is 5% of the side above black")
        ->type_name("STRENGTH");
    addChoice<bool>(command, "--tangents", options.mikkTSpace, {{"auto", false}, {"mikktspace", true}},
                    "Keep a model's own tangents (auto), or replace them");
    command.add_flag("--overwrite", options.overwrite, "Allow the output to be the input");
    return [arguments] { return convert(*arguments); };
}

}  // namespace tbn
