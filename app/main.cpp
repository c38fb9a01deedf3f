#include <span>

#include "app/commands/commands.hpp"

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    return static_cast<int>(tbn::runCommandLine(arguments));
}
