#include <CLI/CLI.hpp>

#include "app/commands/commands.hpp"
#include "app/commands/console.hpp"
#include "app/commands/view_options.hpp"
#include "app/ui/viewer.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn {

Action windowCommand(CLI::App& command) {
    struct Options {
        ViewOptions view;
        std::string screenshotFolder = ".";
    };
    const auto options = std::make_shared<Options>();
    options->view.declare(command);
    command.add_option("--screenshot-directory", options->screenshotFolder, "Where F12 saves; by default, here")
        ->type_name("FOLDER");
    return [options] {
        const ViewOptions& view = options->view;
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
