#include "renderer/scene/editing.hpp"

#include <algorithm>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn {
namespace {

constexpr int maxSamples = 32;

/// Removes "left." or "right." from the name and returns its column.
std::optional<std::size_t> takeColumn(std::string& name) {
    for (const std::size_t column : {0, 1}) {
        const std::string_view prefix = column == 0 ? "left." : "right.";
        if (!name.starts_with(prefix)) continue;
        name.erase(0, prefix.size());
        return column;
    }
    return std::nullopt;
}

void assign(Scene& scene, std::string name, std::string_view text) {
    const std::optional<std::size_t> column = takeColumn(name);
    if (column >= scene.panes.size()) throw Error("there is no right pane. Add one with --versus.");

    std::vector<std::shared_ptr<const Technique>> loaded;
    std::vector<const Technique*> lacking;
    std::optional<Value> linked;
    for (std::size_t i = 0; i < scene.panes.size(); ++i) {
        if (column && i % 2 != *column) continue;
        const Technique& technique = *loaded.emplace_back(loadTechnique(scene.panes[i].technique));
        const Parameter* parameter = technique.find(name);
        if (parameter == nullptr) {
            lacking.push_back(&technique);
        } else if (!column) {
            linked = parameter->parse(text);
        } else if (parameter->group == Parameter::Group::Picture) {
            throw Error("{0} belongs to the whole picture. Write {0}={1}.", name, text);
        } else {
            scene.panes[i].values[name] = parameter->parse(text);
        }
    }
    if (lacking.size() == loaded.size()) throw Error("{}", unknownParameter(lacking, name));
    if (linked) setLinked(scene, name, *linked);
}

}  // namespace

Value valueOf(const Scene& scene, const Pane& pane, const Parameter& parameter) {
    for (const Values* values : {&pane.values, &scene.values}) {
        const auto found = values->find(parameter.name);
        if (found != values->end() && parameter.accepts(found->second)) return found->second;
    }
    return parameter.initial;
}

Settings settingsOf(const Scene& scene, const Pane& pane, const Technique& technique) {
    Settings settings;
    for (const Parameter& parameter : technique.parameters) {
        settings.values.emplace(parameter.name, valueOf(scene, pane, parameter));
    }
    return settings;
}

void setLinked(Scene& scene, const std::string& name, const Value& value) {
    scene.values[name] = value;
    for (Pane& pane : scene.panes) pane.values.erase(name);
}

void applyAssignment(Scene& scene, std::string_view assignment) {
    try {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) throw Error("write it as NAME=VALUE. `tbnlab list` shows the names.");
        assign(scene, std::string(trim(assignment.substr(0, equals))), assignment.substr(equals + 1));
    } catch (const Error& error) {
        throw Error("--set {}: {}", assignment, error.what());
    }
}

std::string unknownParameter(std::span<const Technique* const> techniques, std::string_view name) {
    std::set<std::string> names;
    std::set<std::string> known;
    for (const Technique* technique : techniques) {
        names.insert(fmt::format("\"{}\"", technique->name));
        for (const Parameter& parameter : technique->parameters) known.insert(parameter.name);
    }
    const auto other = builtinWith(name);
    const std::string next = other ? fmt::format("The technique \"{}\" has.", other->name)
                                   : suggestion(name, std::vector(known.begin(), known.end()));
    return fmt::format("{} {} no parameter \"{}\". {}", join(std::vector(names.begin(), names.end()), " and "),
                       names.size() == 1 ? "has" : "have", name, next);
}

void swapSpaces(Scene& scene) {
    const auto& spaces = catalog().spaces;
    bool swapped = false;
    for (Pane& pane : scene.panes) {
        if (std::ranges::count(spaces, pane.technique) == 0) continue;
        pane.technique = spaces[pane.technique == spaces[0] ? 1 : 0];
        swapped = true;
    }
    if (!swapped) scene.panes.front().technique = spaces[0];
}

void bringIntoEffect(Scene& scene, const std::string& name) {
    std::optional<Condition> unmet;
    for (const Pane& pane : scene.panes) {
        const auto technique = loadTechnique(pane.technique);
        const Parameter* parameter = technique->find(name);
        if (parameter == nullptr) continue;
        unmet = parameter->onlyWhen;
        if (!unmet || unmet->holdsIn(settingsOf(scene, pane, *technique).values)) return;
    }
    if (unmet) {
        setLinked(scene, unmet->name, unmet->value);
    } else if (const auto builtin = builtinWith(name)) {
        scene.panes.front().technique = builtin->name;
    }
}

std::shared_ptr<const Technique> builtinWith(std::string_view parameter) {
    for (const std::string& name : catalog().techniques) {
        if (auto technique = loadTechnique(name); technique->find(parameter) != nullptr) return technique;
    }
    return nullptr;
}

void checkLimits(const Scene& scene) {
    const glm::ivec2 size = scene.resolution;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::outputSide) {
        throw Error("The resolution {},{} is not possible. Each side must be from 1 to {}.", size.x, size.y,
                    limits::outputSide);
    }
    if (scene.samples < 1 || scene.samples > maxSamples) {
        throw Error("{} samples are not possible. Give 1 to {}.", scene.samples, maxSamples);
    }
    checkCamera(scene.camera);
}

}  // namespace tbn
