#include "app/commands/commands.hpp"

#include <map>

#include <CLI/CLI.hpp>

#include "app/commands/console.hpp"
#include "renderer/base/error.hpp"

namespace tbn {

ExitStatus runCommandLine(std::span<char*> arguments) {
    CLI::App program(
        "Shows how normal mapping works and why a normal map looks wrong.\n"
        "With no subcommand it opens the window.",
        "tbnlab");
    program.set_version_flag("--version", "tbnlab " TBNLAB_VERSION);
    program.require_subcommand(0, 1);

    std::map<const CLI::App*, Action> actions{{&program, windowCommand(program)}};
    const auto add = [&](const char* name, const char* summary, Action (*declare)(CLI::App&)) {
        CLI::App* command = program.add_subcommand(name, summary);
        actions[command] = declare(*command);
    };
    add("render", "Draw the window's picture to a PNG, with no display", renderCommand);
    add("probe", "Print the values that the shader computes at one pixel, as JSON", probeCommand);
    add("list", "List the techniques, their parameters and the lessons", listCommand);
    add("technique", "Write out a built-in technique's GLSL, to start your own from", techniqueCommand);
    add("check", "Say what is wrong with maps and models", checkCommand);
    add("convert", "Repair or convert a map or a model", convertCommand);
    add("bake", "Bake a dense model's normals into a map for a light one", bakeCommand);

    try {
        program.parse(static_cast<int>(arguments.size()), arguments.data());
        const std::vector<CLI::App*> chosen = program.get_subcommands();
        if (!chosen.empty() && !program.parse_order().empty()) {
            throw Error("Files and options go after the command. Start with `tbnlab {}`.", chosen[0]->get_name());
        }
        return actions.at(chosen.empty() ? &program : chosen.front())();
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    } catch (const std::bad_alloc&) {
        printError("There is not enough memory. Close other programs, or use a smaller file or resolution.");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return ExitStatus::BadInput;
}

}  // namespace tbn
