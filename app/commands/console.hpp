#pragma once

#include <string_view>

#include "renderer/base/progress.hpp"

/// What commands say on standard error. Their results go to standard output.
namespace tbn {

void printError(std::string_view message);
void printWarning(std::string_view message);

/// A listener for Progress. On a terminal it redraws one line; in a log it adds a line every few seconds.
[[nodiscard]] Progress::Listener progressPrinter();
/// Removes the progress line, before something else is printed.
void clearProgress();

}  // namespace tbn
