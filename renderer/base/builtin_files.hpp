#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>

namespace tbn {

using BuiltinFiles = std::map<std::string, std::span<const std::byte>>;

/// The contents of `shaders` and `assets`, by their paths in the repository. Read them through files.hpp.
[[nodiscard]] const BuiltinFiles& builtinFiles();

}  // namespace tbn
