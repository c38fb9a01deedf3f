#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tbn {

/// Walks through one line of a declaration or an annotation. Whatever is not as expected throws Error.
class Tokens {
public:
    explicit Tokens(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool atEnd();
    [[nodiscard]] bool nextIs(char symbol);
    /// Takes the symbol if it comes next.
    bool take(char symbol);
    void expect(char symbol);
    void expectEnd();

    /// Letters, digits, `_`, `-`, `+` and `.`: a name, a choice or a number.
    std::string word();
    /// Words between commas.
    std::vector<std::string> words();
    /// Text between double quotes.
    std::string quoted();

private:
    [[noreturn]] void fail(std::string_view expected) const;

    std::string_view rest_;
};

/// The GLSL names in a line of code, in order.
[[nodiscard]] std::vector<std::string_view> identifiersIn(std::string_view code);

}  // namespace tbn
