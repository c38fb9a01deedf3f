#include "renderer/scene/tokens.hpp"

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"

namespace tbn {
namespace {

constexpr std::string_view wordLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789-+.";
constexpr std::string_view nameLetters = wordLetters.substr(0, wordLetters.find('-'));

}  // namespace

bool Tokens::atEnd() {
    rest_ = trim(rest_);
    return rest_.empty();
}

bool Tokens::nextIs(char symbol) {
    return !atEnd() && rest_.front() == symbol;
}

bool Tokens::take(char symbol) {
    if (!nextIs(symbol)) return false;
    rest_.remove_prefix(1);
    return true;
}

void Tokens::expect(char symbol) {
    if (!take(symbol)) fail(fmt::format("'{}'", symbol));
}

void Tokens::expectEnd() {
    if (!atEnd()) fail("the end of the line");
}

std::string Tokens::word() {
    rest_ = trim(rest_);
    const std::string_view found = rest_.substr(0, rest_.find_first_not_of(wordLetters));
    if (found.empty()) fail("a name or a number");
    rest_.remove_prefix(found.size());
    return std::string(found);
}

std::vector<std::string> Tokens::words() {
    std::vector<std::string> list{word()};
    while (take(',')) list.push_back(word());
    return list;
}

std::string Tokens::quoted() {
    if (!take('"')) fail("text in double quotes");
    const std::string_view text = rest_.substr(0, rest_.find('"'));
    rest_.remove_prefix(text.size());
    expect('"');
    return std::string(text);
}

void Tokens::fail(std::string_view expected) const {
    if (rest_.empty()) throw Error("expected {} before the line ends.", expected);
    throw Error("expected {} at \"{}\".", expected, rest_.substr(0, 30));
}

std::vector<std::string_view> identifiersIn(std::string_view code) {
    std::vector<std::string_view> names;
    for (std::size_t at = code.find_first_of(nameLetters); at != std::string_view::npos;) {
        const std::size_t end = code.find_first_not_of(nameLetters, at);
        if (code[at] > '9') names.push_back(code.substr(at, end - at));
        at = code.find_first_of(nameLetters, end);
    }
    return names;
}

}  // namespace tbn
