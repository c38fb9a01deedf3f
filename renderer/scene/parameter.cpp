#include "renderer/scene/parameter.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"

namespace tbn {
namespace {

/// Past this a product of a few values would overflow a shader's floats.
constexpr double largestNumber = 1e12;

std::size_t componentsOf(const Parameter& parameter) {
    return std::get<Numbers>(parameter.initial).size();
}

std::optional<Value> read(const Parameter& parameter, const std::string& text) {
    if (parameter.kind == Parameter::Kind::Choice) {
        const auto found = std::ranges::find(parameter.choices, text, lowercase);
        return found == parameter.choices.end() ? std::nullopt : std::optional<Value>(*found);
    }
    if (parameter.kind == Parameter::Kind::Toggle) {
        if (text == "true" || text == "on" || text == "1") return true;
        if (text == "false" || text == "off" || text == "0") return false;
        return std::nullopt;
    }
    std::optional<Numbers> numbers = parseNumbers(text);
    if (numbers && numbers->size() == 1) numbers = Numbers(componentsOf(parameter), numbers->front());
    return numbers;
}

}  // namespace

bool Condition::holdsIn(const Values& values) const {
    const auto found = values.find(name);
    return found != values.end() && found->second == value;
}

bool Parameter::accepts(const Value& value) const {
    if (value.index() != initial.index()) return false;
    if (kind == Kind::Toggle) return true;
    if (kind == Kind::Choice) return std::ranges::count(choices, std::get<std::string>(value)) > 0;
    const Range allowed = range.value_or(Range{kind == Kind::Color ? 0 : -largestNumber, largestNumber});
    const auto fits = [&](double x) {
        return x >= allowed.min && x <= allowed.max && (kind != Kind::Integer || x == std::round(x));
    };
    const auto& numbers = std::get<Numbers>(value);
    return numbers.size() == componentsOf(*this) && std::ranges::all_of(numbers, fits);
}

Value Parameter::parse(std::string_view text) const {
    const std::optional<Value> value = read(*this, lowercase(trim(text)));
    if (value && accepts(*value)) return *value;
    if (kind == Kind::Choice) throw Error("{} cannot be \"{}\". {}", name, text, suggestion(text, choices));
    throw Error("{} cannot be \"{}\". It takes {}.", name, text, expectation());
}

std::string Parameter::expectation() const {
    if (kind == Kind::Toggle) return "true or false";
    if (kind == Kind::Choice) return fmt::format("one of {}", join(choices, ", "));
    if (kind == Kind::Color) return "a colour r,g,b, none of it negative";
    const std::size_t count = componentsOf(*this);
    const std::string what = count > 1 ? fmt::format("{} numbers {}", count, std::string_view("x,y,z,w", 2 * count - 1))
                             : kind == Kind::Integer ? "a whole number"
                                                     : "a number";
    return range ? fmt::format("{} from {} to {}", what, range->min, range->max) : what;
}

int Parameter::indexOf(const Value& value) const {
    if (kind == Kind::Toggle) return std::get<bool>(value) ? 1 : 0;
    return static_cast<int>(std::ranges::find(choices, std::get<std::string>(value)) - choices.begin());
}

const Parameter* findParameter(std::span<const Parameter> parameters, std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

std::optional<Numbers> parseNumbers(std::string_view text) {
    Numbers numbers;
    for (std::string_view piece : split(text, ',')) {
        piece = trim(piece);
        if (piece.starts_with('+')) piece.remove_prefix(1);
        double number = 0;
        const char* end = piece.data() + piece.size();
        const std::from_chars_result result = std::from_chars(piece.data(), end, number);
        if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(number)) return std::nullopt;
        numbers.push_back(number);
    }
    return numbers;
}

std::string spell(const Value& value) {
    if (const auto* toggle = std::get_if<bool>(&value)) return *toggle ? "true" : "false";
    if (const auto* choice = std::get_if<std::string>(&value)) return *choice;
    return fmt::format("{}", fmt::join(std::get<Numbers>(value), ","));
}

}  // namespace tbn
