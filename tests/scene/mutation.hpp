#pragma once

#include <array>
#include <random>
#include <string>

namespace tbn::test {

/// The text with a few pieces cut, repeated or replaced by what means something to JSON or GLSL.
inline std::string mutated(std::string text, unsigned seed) {
    const std::array pieces{"\"", "{",     "}",    "[",   "]",    ",",         "(", ")", "//@ ", "/*", "\n",
                            "-1", "1e999", "null", "1.5", "\xff", "#include ", "=", ";", "%s%n", "{}"};
    std::mt19937 random(seed);
    for (unsigned edits = 1 + random() % 3; edits > 0; --edits) {
        const std::size_t at = random() % text.size();
        const std::size_t length = random() % 12;
        const std::array<std::string, 3> replacements{"", text.substr(at, length) + text.substr(at, length),
                                                      pieces[random() % pieces.size()]};
        text.replace(at, length, replacements[random() % replacements.size()]);
    }
    return text;
}

}  // namespace tbn::test
