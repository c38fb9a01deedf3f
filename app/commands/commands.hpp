#pragma once

#include <functional>
#include <span>

namespace CLI {
class App;
}

namespace tbn {

enum class ExitStatus { Done = 0, FoundError = 1, BadInput = 2 };

/// What a command does once its options are parsed. Bad input throws.
using Action = std::function<ExitStatus()>;

// Each of these declares one command's options on `command`.

Action windowCommand(CLI::App& command);
Action renderCommand(CLI::App& command);
Action probeCommand(CLI::App& command);
Action listCommand(CLI::App& command);
Action techniqueCommand(CLI::App& command);
Action checkCommand(CLI::App& command);
Action convertCommand(CLI::App& command);
Action bakeCommand(CLI::App& command);

/// Parses the arguments, runs the command that they name and prints any error.
[[nodiscard]] ExitStatus runCommandLine(std::span<char*> arguments);

}  // namespace tbn
