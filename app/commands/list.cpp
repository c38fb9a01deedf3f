#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "app/commands/commands.hpp"
#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/settings.hpp"

// `list` and `technique`: the two commands that show what is built in.
namespace tbn {
namespace {

using Json = nlohmann::ordered_json;

std::span<const Parameter> ownParameters(const Technique& technique) {
    return std::span(technique.parameters).subspan(commonParameters().size());
}

Json jsonOf(std::span<const Parameter> parameters) {
    Json list = Json::array();
    for (const Parameter& parameter : parameters) {
        Json initial = std::visit([](const auto& held) { return Json(held); }, parameter.initial);
        if (initial.is_array() && initial.size() == 1) initial = Json(initial[0]);
        Json entry{{"name", parameter.name}, {"default", initial}, {"help", parameter.help}};
        if (parameter.range) entry["range"] = {parameter.range->min, parameter.range->max};
        if (!parameter.choices.empty()) entry["choices"] = parameter.choices;
        list.push_back(entry);
    }
    return list;
}

void printJson() {
    Json json{{"techniques", Json::array()}, {"settings", jsonOf(commonParameters())}};
    for (const std::string& name : catalog().techniques) {
        const auto technique = loadTechnique(name);
        json["techniques"].push_back({{"name", name},
                                      {"title", technique->title},
                                      {"summary", technique->summary},
                                      {"parameters", jsonOf(ownParameters(*technique))},
                                      {"channels", technique->find("channel")->choices}});
    }
    for (const std::string& name : catalog().lessons) {
        const Lesson lesson = *lessonScene(name).lesson;
        json["lessons"].push_back({{"name", name}, {"title", lesson.title}, {"text", lesson.text}});
    }
    fmt::print("{}\n", json.dump(2));
}

void printParameters(std::span<const Parameter> parameters) {
    for (const Parameter& parameter : parameters) {
        const std::string limits = parameter.range
                                       ? fmt::format(" ({} to {})", parameter.range->min, parameter.range->max)
                                   : parameter.choices.empty() ? ""
                                                               : fmt::format(" ({})", join(parameter.choices, ", "));
        fmt::print("    {:34} {}{}\n", parameter.name + "=" + spell(parameter.initial), parameter.help, limits);
    }
}

void printText() {
    fmt::print("Techniques (--technique, --versus), with their parameters (--set)\n");
    for (const std::string& name : catalog().techniques) {
        const auto technique = loadTechnique(name);
        fmt::print("\n  {}: {}\n", name, technique->summary);
        printParameters(ownParameters(*technique));
    }
    fmt::print("\nSettings of every technique (--set)\n\n");
    printParameters(commonParameters());
    fmt::print("\nLessons (--lesson)\n\n");
    for (const std::string& name : catalog().lessons)
        fmt::print("    {:34} {}\n", name, lessonScene(name).lesson->title);
}

}  // namespace

Action listCommand(CLI::App& command) {
    const CLI::Option* json =
        command.add_flag("--json")->description("Prints JSON, with each technique's channels too");
    return [json] {
        *json ? printJson() : printText();
        return ExitStatus::Done;
    };
}

Action techniqueCommand(CLI::App& command) {
    const CLI::Option* name =
        command.add_option("name", "A built-in technique, or a library file such as lib/normal_map.glsl")->required();
    const CLI::Option* output =
        command.add_option("-o,--output", "A new file to write; without it the text is printed")
            ->type_name("FILE.glsl");
    return [name, output] {
        const auto wanted = name->as<std::string>();
        const std::string text =
            readText(isTechniqueFile(wanted) ? builtinPath("shaders/" + wanted) : loadTechnique(wanted)->path);
        if (!*output) {
            fmt::print("{}", text);
        } else if (const auto file = output->as<std::string>(); !writeNewFile(file, std::as_bytes(std::span(text)))) {
            throw Error("{}: this file exists, and may hold your work. Choose another name.", file);
        }
        return ExitStatus::Done;
    };
}

}  // namespace tbn
