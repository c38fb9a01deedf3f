#include "app/ui/preferences.hpp"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include "renderer/base/error.hpp"
#include "renderer/os/system.hpp"

namespace tbn {
namespace {

constexpr std::size_t mostRecentFiles = 10;

Path preferencesFile() {
    return os::preferencesFolder() / "window.json";
}

}  // namespace

Preferences Preferences::load() {
    if (os::preferencesFolder().empty()) return {};
    try {
        const auto json = nlohmann::json::parse(readText(preferencesFile()));
        const glm::dvec2 size(json.at("width").get<double>(), json.at("height").get<double>());
        const auto recent = json.at("recent").get<std::vector<std::string>>();
        return {glm::clamp(size, 400.0, 8192.0), {recent.begin(), recent.end()}};
    } catch (const std::exception&) {
        return {};
    }
}

void Preferences::save() const {
    std::error_code ignored;
    std::filesystem::create_directories(os::preferencesFolder(), ignored);
    const nlohmann::json json{{"width", windowSize.x},
                              {"height", windowSize.y},
                              {"recent", std::vector<std::string>(recentFiles.begin(), recentFiles.end())}};
    try {
        if (isFolder(os::preferencesFolder())) {
            writeText(preferencesFile(), json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
        }
    } catch (const Error&) {
        return;
    }
}

void Preferences::remember(const Path& file) {
    if (isBuiltin(file)) return;
    const Path absolute = std::filesystem::absolute(file).lexically_normal();
    std::erase(recentFiles, absolute);
    recentFiles.insert(recentFiles.begin(), absolute);
    recentFiles.resize(std::min(recentFiles.size(), mostRecentFiles));
}

}  // namespace tbn
