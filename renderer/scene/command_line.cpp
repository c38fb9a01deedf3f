#include "renderer/scene/command_line.hpp"

#include <algorithm>
#include <cctype>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/import/texture_set.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn {
namespace {

using Arguments = std::vector<std::string>;

std::string fromAnywhere(const Path& path) {
    return (isBuiltin(path) ? path : std::filesystem::absolute(path).lexically_normal()).string();
}

std::string techniqueArgument(const Pane& pane) {
    return isTechniqueFile(pane.technique) ? fromAnywhere(pane.technique) : pane.technique;
}

/// The built-in lesson whose panes these are, or empty. Options alone cannot make four panes or give one its own map.
std::string lessonWithSamePanes(const Scene& scene) {
    const auto sameFiles = [](const Pane& a, const Pane& b) {
        return a.model == b.model && a.normalMap == b.normalMap;
    };
    for (const std::string& name : catalog().lessons) {
        const Scene lesson = lessonScene(name);
        if (lesson.lesson != scene.lesson || !std::ranges::equal(lesson.panes, scene.panes, sameFiles)) continue;
        if (scene.panes.size() < 4 || (lesson.panes[2].technique == scene.panes[2].technique &&
                                       lesson.panes[3].technique == scene.panes[3].technique))
            return name;
    }
    return {};
}

/// Gives each value that differs from what `start` would show.
void addValues(Arguments& arguments, const Scene& scene, const Scene& start) {
    std::map<std::string, std::array<std::optional<Value>, 2>> changes;
    for (std::size_t i = 0; i < scene.panes.size(); ++i) {
        const auto technique = loadTechnique(scene.panes[i].technique);
        const Settings before = settingsOf(start, i < start.panes.size() ? start.panes[i] : Pane{}, *technique);
        for (const auto& [name, value] : settingsOf(scene, scene.panes[i], *technique).values) {
            if (value != before.values.at(name)) changes[name][i % 2] = value;
        }
    }
    for (const auto& [name, columns] : changes) {
        const bool linked = scene.panes.size() == 1 || columns[0] == columns[1];
        for (const std::size_t column : {0, 1}) {
            if (!columns[column] || (linked && column == 1)) continue;
            const char* prefix = linked ? "" : column == 0 ? "left." : "right.";
            arguments.insert(arguments.end(), {"--set", fmt::format("{}{}={}", prefix, name, spell(*columns[column]))});
        }
    }
}

}  // namespace

Arguments renderArguments(const Scene& scene) {
    Arguments arguments{fromAnywhere(scene.modelOf(scene.panes.front()))};
    const auto add = [&](const std::string& option, const std::string& value) {
        arguments.insert(arguments.end(), {option, value});
    };
    const auto hasOwnMap = [](const Pane& pane) { return !pane.normalMap.empty(); };
    Scene start;
    if (scene.panes.size() > 2 || std::ranges::any_of(scene.panes, hasOwnMap)) {
        const std::string lesson = lessonWithSamePanes(scene);
        if (lesson.empty()) throw Error("Options cannot describe these panes. Save the scene and render that file.");
        start = lessonScene(lesson);
        if (start.model == scene.model) arguments.clear();
        add("--lesson", lesson);
    } else if (scene.modelOf(scene.panes.back()) != scene.modelOf(scene.panes.front())) {
        arguments.push_back(fromAnywhere(scene.modelOf(scene.panes.back())));
    }
    add("--technique", techniqueArgument(scene.panes[0]));
    if (scene.panes.size() > 1) {
        add("--versus", techniqueArgument(scene.panes[1]));
        add("--compare", compareNames[std::size_t(scene.compare)]);
    }
    for (const auto& [slot, texture] : scene.textures) {
        if (slot == Slot::Normal || slot == Slot::BaseColor) {
            add(slot == Slot::Normal ? "--texture-normal" : "--texture-base-color", fromAnywhere(texture.file));
        } else if (std::ranges::count(slotsFromName(texture.file), SlotGuess{slot, texture.channel}) == 0) {
            throw Error("Options cannot put {} in its slot. Save the scene and render that file.",
                        texture.file.string());
        } else if (std::ranges::count(arguments, fromAnywhere(texture.file)) == 0) {
            arguments.insert(arguments.begin(), fromAnywhere(texture.file));  // Its name says which slots it fills.
        }
    }
    if (!scene.environment.empty()) add("--environment", fromAnywhere(scene.environment));
    addValues(arguments, scene, start);

    const Camera& camera = scene.camera;
    if (camera.position) arguments.push_back("--camera-position=" + spell(valueOf(*camera.position)));
    if (camera.focalPoint) arguments.push_back("--camera-focal-point=" + spell(valueOf(*camera.focalPoint)));
    if (camera.viewUp != start.camera.viewUp) arguments.push_back("--camera-view-up=" + spell(valueOf(camera.viewUp)));
    if (camera.viewAngleDegrees != start.camera.viewAngleDegrees) {
        add("--camera-view-angle", spell(Numbers{camera.viewAngleDegrees}));
    }
    add("--resolution", fmt::format("{},{}", scene.resolution.x, scene.resolution.y));
    if (scene.samples != start.samples) add("--samples", std::to_string(scene.samples));
    if (scene.transparent) arguments.emplace_back("--no-background");
    return arguments;
}

std::string shellLine(const Arguments& arguments) {
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("-_./:,=+").find(char(c)) != std::string_view::npos;
    };
    Arguments words;
    for (const std::string& argument : arguments) {
        const bool plain = !argument.empty() && std::ranges::all_of(argument, isPlain);
        words.push_back(plain ? argument : fmt::format("'{}'", replaceAll(argument, "'", R"('\'')")));
    }
    return join(words, " ");
}

}  // namespace tbn
