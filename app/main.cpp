#include <span>

#include "app/commands/commands.hpp"
#include "renderer/import/import.hpp"

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (const auto status = tbn::runImportWorker(arguments)) return *status;
    return static_cast<int>(tbn::runCommandLine(arguments));
}
