#include "renderer/scene/declaration.hpp"

#include <algorithm>
#include <cctype>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/scene/tokens.hpp"

namespace tbn {
namespace {

using Kind = Parameter::Kind;

Numbers numbersOf(std::vector<std::string> words) {
    for (std::string& word : words) {
        if (word.ends_with('f')) word.pop_back();
    }
    const std::optional<Numbers> numbers = parseNumbers(join(words, ","));
    if (!numbers) throw Error("\"{}\" must be plain numbers.", join(words, ", "));
    return *numbers;
}

std::vector<std::string> wordsInBrackets(Tokens& tokens) {
    tokens.expect('(');
    std::vector<std::string> words = tokens.words();
    tokens.expect(')');
    return words;
}

/// Reads `uniform TYPE name = default;`.
Parameter readUniform(Tokens tokens) {
    if (tokens.word() != "uniform") throw Error("only a uniform can be annotated. Put other //@ lines by themselves.");
    const std::vector<std::string> types{"float", "vec2", "vec3", "vec4", "int", "bool"};
    const std::string type = tokens.word();
    if (std::ranges::count(types, type) == 0) {
        throw Error("a parameter cannot be a {}. {}", type, suggestion(type, types));
    }
    Parameter parameter{.name = tokens.word()};
    if (identifiersIn(parameter.name) != std::vector<std::string_view>{parameter.name}) {
        throw Error("\"{}\" is not a GLSL name.", parameter.name);
    }
    if (!tokens.take('=')) throw Error("{0} needs a default, as in: uniform {1} {0} = ...;", parameter.name, type);

    if (type == "bool") {
        parameter.kind = Kind::Toggle;
        parameter.initial = false;
        parameter.initial = parameter.parse(tokens.word());
    } else if (type.starts_with("vec")) {
        if (tokens.word() != type) throw Error("write the default as {}(...).", type);
        Numbers numbers = numbersOf(wordsInBrackets(tokens));
        const std::size_t count = type.back() - '0';
        if (numbers.size() == 1) numbers = Numbers(count, numbers.front());
        if (numbers.size() != count) throw Error("a {} takes one number or {}.", type, count);
        parameter.initial = numbers;
    } else {
        parameter.kind = type == "int" ? Kind::Integer : Kind::Number;
        parameter.initial = numbersOf({tokens.word()});
    }
    tokens.expect(';');
    tokens.expectEnd();
    return parameter;
}

void makeChoice(Parameter& parameter, std::vector<std::string> choices) {
    if (parameter.kind != Kind::Integer) throw Error("a choice must be an int.");
    const double index = std::get<Numbers>(parameter.initial).front();
    if (index < 0 || index >= static_cast<double>(choices.size())) {
        throw Error("the default must be the position of a choice, from 0 to {}.", choices.size() - 1);
    }
    parameter.kind = Kind::Choice;
    parameter.initial = choices[static_cast<std::size_t>(index)];
    parameter.choices = std::move(choices);
}

void readAttribute(Parameter& parameter, Tokens& tokens) {
    const std::string attribute = tokens.word();
    if (parameter.isDiscrete()) throw Error("a toggle or a choice cannot also have \"{}\".", attribute);
    if (attribute == "range") {
        const Numbers ends = numbersOf(wordsInBrackets(tokens));
        if (ends.size() != 2 || ends[0] >= ends[1]) throw Error("write a range as range(low, high).");
        parameter.range = {ends[0], ends[1]};
    } else if (attribute == "choice") {
        makeChoice(parameter, wordsInBrackets(tokens));
    } else if (attribute == "color") {
        if (std::get<Numbers>(parameter.initial).size() != 3) throw Error("a color must be a vec3.");
        parameter.kind = Kind::Color;
    } else if (attribute == "log") {
        parameter.logarithmic = true;
    } else {
        const std::vector<std::string> known{"range", "choice", "color", "log"};
        throw Error("\"{}\" cannot describe a parameter. {}", attribute, suggestion(attribute, known));
    }
}

/// `tbn` and `column-major` give TBN_COLUMN_MAJOR.
std::string choiceConstant(const std::string& parameter, const std::string& choice) {
    std::string name = parameter + "_" + choice;
    for (char& c : name) c = std::isalnum(c) != 0 ? static_cast<char>(std::toupper(c)) : '_';
    return name;
}

}  // namespace

Parameter readDeclaration(std::string_view code, std::string_view annotation) {
    Parameter parameter = readUniform(Tokens(code));
    Tokens tokens(annotation);
    while (!tokens.atEnd() && !tokens.nextIs('"')) readAttribute(parameter, tokens);
    if (!tokens.atEnd()) parameter.help = tokens.quoted();
    tokens.expectEnd();
    if (!parameter.accepts(parameter.initial)) {
        throw Error("the default of {} must be {}.", parameter.name, parameter.expectation());
    }
    return parameter;
}

std::string constantDeclaration(const Parameter& parameter) {
    const char* type = parameter.kind == Kind::Toggle ? "bool" : "int";
    std::string code = fmt::format("const {0} {1} = {0}(CHOSEN_{1});", type, parameter.name);
    for (const std::string& choice : parameter.choices) {
        code += fmt::format(" const int {} = {};", choiceConstant(parameter.name, choice), parameter.indexOf(choice));
    }
    return code;
}

std::string constantDefinition(const Parameter& parameter, const Value& value) {
    return fmt::format("#define CHOSEN_{} {}\n", parameter.name, parameter.indexOf(value));
}

}  // namespace tbn
