#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/base/limits.hpp"

/// Reading and writing files. A path that starts with `builtin:/` names a file inside the program.
namespace tbn {

using Path = std::filesystem::path;
using Bytes = std::vector<std::byte>;

/// The built-in file at this path in the repository, such as "assets/models/sphere.obj".
[[nodiscard]] Path builtinPath(std::string_view relative);
[[nodiscard]] bool isBuiltin(const Path& path);

[[nodiscard]] bool isFile(const Path& path);
[[nodiscard]] bool isFolder(const Path& path);

/// The files and folders directly inside, sorted. Empty if it cannot be listed.
[[nodiscard]] std::vector<Path> listFolder(const Path& folder);

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const Path& path);

/// Throws unless the path names a regular file of at most `maxBytes`.
std::uint64_t checkedFileSize(const Path& path, std::uint64_t maxBytes = limits::fileBytes);

[[nodiscard]] Bytes readFile(const Path& path, std::uint64_t maxBytes = limits::fileBytes);

/// Fills `into` with the bytes from `offset` on. Throws if the file ends first.
void readFilePart(const Path& path, std::uint64_t offset, std::span<std::byte> into);

/// Throws if this file's text is binary or UTF-16.
void requireUtf8(std::string_view text, const Path& path);

/// A scene or shader, without a byte-order mark and with "\n" ending each line.
[[nodiscard]] std::string readText(const Path& path);

/// Writes the file whole or not at all.
void writeFile(const Path& path, std::span<const std::byte> bytes);
void writeText(const Path& path, std::string_view text);

/// Like writeFile, but leaves an existing file alone and returns false.
[[nodiscard]] bool writeNewFile(const Path& path, std::span<const std::byte> bytes);

}  // namespace tbn
