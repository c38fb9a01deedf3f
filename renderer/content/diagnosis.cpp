#include "renderer/content/diagnosis.hpp"

#include <algorithm>

#include "renderer/content/stage.hpp"
#include "renderer/import/import.hpp"
#include "renderer/maps/check.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn {

Diagnosis diagnose(const Path& model, const LooseTextures& textures, Progress& progress) {
    Model dressed = importModel(model, progress);
    const std::size_t ownImages = dressed.images.size();
    applyLooseTextures(dressed.materials, dressed.images, textures, isBuiltin(model));
    if (textures.contains(Slot::Normal)) dressed.prescribesConvention = false;

    Diagnosis diagnosis{checkModel(dressed, progress)};
    // A built-in shape only carries the user's maps.
    if (isBuiltin(model)) std::erase_if(diagnosis.report.findings, [](const Finding& finding) { return !finding.map; });
    for (const Finding& finding : diagnosis.report.findings) {
        if (finding.remedy == Remedy::None) continue;
        const bool ofMap = finding.remedy == Remedy::RepairMap;
        const std::size_t image = ofMap ? diagnosis.report.maps[*finding.map].image : 0;
        diagnosis.modelFixable |= !ofMap || image < ownImages;
        if (!ofMap) continue;
        const Path& file = dressed.images[image].path;
        if (!file.empty() && std::ranges::count(diagnosis.fixableMaps, file) == 0)
            diagnosis.fixableMaps.push_back(file);
    }
    return diagnosis;
}

std::optional<Preview> previewOf(const Report& report, const Finding& finding) {
    if (finding.remedy == Remedy::RecomputeTangents && finding.code != "tangents-missing")
        return Preview{{{"tangents", "auto"}}, {{"tangents", "mikktspace"}}};
    if (finding.remedy != Remedy::RepairMap) return std::nullopt;
    const MapReading& reading = report.maps[*finding.map].repair.reading;
    if (reading == MapReading{}) return std::nullopt;
    return Preview{changesFor(reading, {}), changesFor({}, reading)};
}

void showBeforeAndAfter(Scene& scene, const Preview& preview) {
    Pane pane = scene.panes[scene.shownPanes() - 1];
    if (!loadTechnique(pane.technique)->needs.contains(Need::NormalMap)) pane.technique = catalog().spaces[1];
    scene.panes = {pane, pane};
    scene.panes[0].title = "Before: as stored";
    scene.panes[1].title = "After: fixed";
    scene.compare = Compare::SideBySide;
    for (const auto& [name, value] : preview.before) scene.panes[0].values[name] = value;
    for (const auto& [name, value] : preview.after) scene.panes[1].values[name] = value;
}

}  // namespace tbn
