#include "renderer/scene/catalog.hpp"

#include <algorithm>
#include <mutex>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/scene/scene_file.hpp"

namespace tbn {

const Catalog& catalog() {
    static const Catalog read = readCatalog(builtinPath("assets/catalog.json"));
    return read;
}

bool isTechniqueFile(const std::string& technique) {
    return technique.find_first_of("./") != std::string::npos;
}

std::shared_ptr<const Technique> loadTechnique(const std::string& nameOrFile) {
    if (isTechniqueFile(nameOrFile)) return std::make_shared<Technique>(readTechnique(nameOrFile));
    const std::string name = lowercase(nameOrFile);
    if (std::ranges::count(catalog().techniques, name) == 0) {
        throw Error("There is no technique \"{}\". {}", nameOrFile, suggestion(name, catalog().techniques));
    }
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Technique>> builtins;
    const std::scoped_lock lock(mutex);
    auto& builtin = builtins[name];
    if (!builtin) {
        builtin = std::make_shared<Technique>(readTechnique(builtinPath("shaders/techniques/" + name + ".glsl")));
    }
    return builtin;
}

Scene lessonScene(const std::string& name) {
    if (std::ranges::count(catalog().lessons, lowercase(name)) == 0) {
        throw Error("There is no lesson \"{}\". {}", name, suggestion(name, catalog().lessons));
    }
    return readScene(builtinPath("assets/lessons/" + lowercase(name) + ".json"));
}

const std::vector<std::string>& lessonTitles() {
    static const std::vector<std::string> titles = [] {
        std::vector<std::string> all;
        for (const std::string& name : catalog().lessons) all.push_back(lessonScene(name).lesson->title);
        return all;
    }();
    return titles;
}

Scene plainScene() {
    return {.model = catalog().shapes.front(), .panes = {{catalog().techniques.front()}}};
}

Scene openingScene() {
    return {.model = catalog().shapes.front(), .panes = {{catalog().spaces[0]}, {catalog().spaces[1]}}};
}

}  // namespace tbn
