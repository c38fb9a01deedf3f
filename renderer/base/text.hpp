#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tbn {

[[nodiscard]] std::string_view asText(std::span<const std::byte> bytes);
[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);

/// ASCII letters only; other bytes stay as they are.
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);

/// The pieces between separators, empty ones included. They point into `text`.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string join(std::span<const std::string> pieces, std::string_view separator);

/// A sentence to follow an error: `Did you mean "x"?` if one of `known` is near `word`, else a list of them.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string> known);

}  // namespace tbn
