#pragma once

#include <map>
#include <optional>
#include <span>

#include <CLI/CLI.hpp>

#include "renderer/maps/report.hpp"

/// What `check`, `convert` and `bake` share.
namespace tbn {

/// On standard output, indented, each with its fix.
void printFindings(std::span<const Finding> findings);

template <typename T>
using Choices = std::map<std::string, T>;

inline const Choices<Green> greenChoices{{"opengl", Green::OpenGl}, {"directx", Green::DirectX}};
inline const Choices<MapKind> spaceChoices{{"tangent", MapKind::TangentSpace}, {"object", MapKind::ObjectSpace}};

/// An option that takes one of some words, in any letter case. `value` must outlive the command.
template <typename T, typename Value>
void addChoice(CLI::App& command, const std::string& name, Value& value, const Choices<T>& choices,
               const std::string& help) {
    std::vector<std::string> words;
    words.reserve(choices.size());
    for (const auto& choice : choices) words.push_back(choice.first);
    command
        .add_option_function<std::string>(
            name, [&value, choices](const std::string& word) { value = choices.at(word); }, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case));
}

}  // namespace tbn
