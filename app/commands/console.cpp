#include "app/commands/console.hpp"

#include <chrono>
#include <cstdio>

#include <fmt/core.h>

#include "renderer/os/system.hpp"

namespace tbn {

using namespace std::chrono_literals;

void printError(std::string_view message) {
    clearProgress();
    fmt::print(stderr, "tbnlab: {}\n", message);
}

void printWarning(std::string_view message) {
    clearProgress();
    fmt::print(stderr, "warning: {}\n", message);
}

Progress::Listener progressPrinter() {
    const bool terminal = os::standardErrorIsTerminal();
    return [terminal, last = std::chrono::steady_clock::now()](const Progress::Status& status) mutable {
        const auto now = std::chrono::steady_clock::now();
        if (now - last < (terminal ? 100ms : 3000ms)) return;
        last = now;
        clearProgress();
        fmt::print(stderr, "{:3.0f}% {}{}", 100 * status.fraction, status.stage, terminal ? "" : "\n");
    };
}

void clearProgress() {
    if (os::standardErrorIsTerminal()) std::fputs("\r\033[K", stderr);
}

}  // namespace tbn
