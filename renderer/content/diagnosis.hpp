#pragma once

#include "renderer/base/progress.hpp"
#include "renderer/maps/report.hpp"
#include "renderer/scene/scene.hpp"

/// The doctor's findings about what a scene shows.
namespace tbn {

struct Diagnosis {
    Report report;
    /// The files of the maps that have a remedy.
    std::vector<Path> fixableMaps;
    /// Whether writing the model out with its fixes would mend something.
    bool modelFixable = false;
};

/// Checks the model as its file has it, wearing the loose textures.
[[nodiscard]] Diagnosis diagnose(const Path& model, const LooseTextures& textures, Progress& progress);

/// The settings that show a fault, and those that show it mended.
struct Preview {
    Values before;
    Values after;
};

/// Empty if no setting can show the finding's remedy.
[[nodiscard]] std::optional<Preview> previewOf(const Report& report, const Finding& finding);

/// Shows the last pane twice, side by side.
void showBeforeAndAfter(Scene& scene, const Preview& preview);

}  // namespace tbn
