#pragma once

#include <cstddef>
#include <filesystem>
#include <span>

/// Everything that differs between operating systems lives in this module.
namespace tbn::os {

/// Where this user's preferences for the program belong. Empty if the user has no home. It may not exist yet.
[[nodiscard]] std::filesystem::path preferencesFolder();

[[nodiscard]] bool standardErrorIsTerminal();

enum class IfExists { Replace, Keep };

/// Writes a file whole or not at all. Returns false if it exists and is to be kept. Throws std::system_error.
bool writeAtomically(const std::filesystem::path& path, std::span<const std::byte> bytes, IfExists ifExists);

}  // namespace tbn::os
