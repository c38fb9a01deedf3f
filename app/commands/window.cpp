#include <CLI/CLI.hpp>

#include "app/commands/commands.hpp"
#include "app/commands/console.hpp"
#include "app/commands/view_options.hpp"
#include "app/ui/viewer.hpp"
#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn {

namespace {

void refuseMisspeltCommand(const Path& first, CLI::App& program) {
    if (first.has_extension() || first.has_parent_path() || isFile(first) || isFolder(first)) return;
    std::vector<std::string> commands;
    for (const CLI::App* command : program.get_subcommands({})) commands.push_back(command->get_name());
    throw Error("\"{}\" is neither a command nor a file. {}", first.string(), suggestion(first.string(), commands));
}

}  // namespace

Action windowCommand(CLI::App& command) {
    struct Options {
        ViewOptions view;
        std::string screenshotFolder = ".";
    };
    const auto options = std::make_shared<Options>();
    options->view.declare(command);
    command.add_option("--screenshot-directory", options->screenshotFolder, "Where F12 saves; by default, here")
        ->type_name("FOLDER");
    return [options, &command] {
        const ViewOptions& view = options->view;
        if (!view.files().empty()) refuseMisspeltCommand(view.files().front(), command);
        const bool plain = view.choosesPanes() || !view.files().empty();
        runViewer({.scene = view.sceneFrom(plain ? plainScene() : openingScene()),
                   .fitResolution = view.setsResolution(),
                   .screenshotFolder = options->screenshotFolder,
                   .namedFiles = view.files(),
                   .messages = {.onError = printError, .onWarning = printWarning}});
        return ExitStatus::Done;
    };
}

}  // namespace tbn
