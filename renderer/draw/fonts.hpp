#pragma once

#include <string>

#include "renderer/base/files.hpp"

namespace tbn {

/// Wide has Chinese, Japanese and Korean, for whatever the others lack.
enum class Font { Text, Heading, Code, Wide };

/// The font's file, read on first use. Empty if it is Wide and not installed.
[[nodiscard]] const Bytes& fontFile(Font font);

/// A question mark if the text is not UTF-8.
[[nodiscard]] std::u32string codePoints(const std::string& text);

}  // namespace tbn
