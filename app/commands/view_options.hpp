#pragma once

#include <optional>
#include <string>
#include <vector>

#include "renderer/scene/scene.hpp"

namespace CLI {
class App;
}

namespace tbn {

/// The options that the window, `render` and `probe` share.
class ViewOptions {
public:
    /// This must stay where it is until the command line has been parsed.
    void declare(CLI::App& command);

    /// `start`, or the lesson or scene file that replaces it, with the rest of the command line applied.
    [[nodiscard]] Scene sceneFrom(Scene start) const;

    [[nodiscard]] bool choosesPanes() const { return !technique_.empty() || !versus_.empty(); }
    [[nodiscard]] std::vector<Path> files() const { return {files_.begin(), files_.end()}; }
    [[nodiscard]] bool setsResolution() const { return !resolution_.empty(); }

private:
    void applyPanes(Scene& scene) const;
    void applyCamera(Camera& camera) const;

    std::vector<std::string> files_;
    std::vector<std::string> assignments_;
    std::string technique_, versus_, compare_, lesson_;
    std::string normalMap_, baseColorMap_, environment_;
    std::string resolution_, position_, focalPoint_, viewUp_;
    std::optional<double> viewAngle_;
    std::optional<int> samples_;
    bool noBackground_ = false;
};

/// Two whole numbers, as in "120,80". Throws Error, naming the option, otherwise.
[[nodiscard]] glm::ivec2 parsePair(const char* option, const std::string& text);

}  // namespace tbn
