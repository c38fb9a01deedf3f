#include "app/ui/settings_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/ui/parameter_row.hpp"
#include "app/ui/widgets.hpp"
#include "renderer/content/opening.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn::ui {
namespace {

using Group = Parameter::Group;

void layoutButtons(Workspace& workspace, std::string& rightTechnique) {
    static const std::vector<std::string> layouts{"One", "Side by side", "Wipe", "Difference"};
    const Scene& shown = workspace.scene();
    const auto picked = segments(shown.panes.size() == 1 ? 0 : std::size_t(shown.compare) + 1, layouts);
    if (!picked) return;
    if (shown.panes.size() > 1) rightTechnique = shown.panes[1].technique;
    workspace.edit([layout = *picked, rightTechnique](Scene& scene) {
        if (layout == 0) return scene.panes.resize(1);
        if (scene.panes.size() == 1) {
            ensureTwoPanes(scene);
            if (scene.panes[0].technique == catalog().spaces[0]) scene.panes[1].technique = catalog().spaces[1];
            if (!rightTechnique.empty()) scene.panes[1].technique = rightTechnique;
        }
        scene.compare = Compare(layout - 1);
    });
}

void techniqueChooser(Workspace& workspace, std::size_t pane) {
    std::vector<std::string> references = catalog().techniques;
    std::vector<std::string> titles;
    titles.reserve(references.size());
    for (const std::string& name : references) titles.push_back(loadTechnique(name)->title);
    // The user's own technique can go in any pane, once one has it.
    for (const Pane& shown : workspace.scene().panes) {
        const std::string& reference = shown.technique;
        if (std::ranges::count(references, reference) > 0) continue;
        references.push_back(reference);
        titles.push_back(Path(reference).filename().string());
    }
    const auto current = std::ranges::find(references, workspace.scene().panes[pane].technique) - references.begin();
    ImGui::PushID(int(pane));
    if (const auto picked = choose("##technique", titles[current], titles)) {
        workspace.editPane(pane, [technique = references[*picked]](Pane& edited) { edited.technique = technique; });
    }
    tooltip(workspace.stage().panes[pane].technique->summary);
    ImGui::PopID();
}

void rowsOf(Workspace& workspace, Group group) {
    std::vector<std::string> shown = catalog().keySliders;
    for (const Technique* technique : workspace.stage().techniques()) {
        for (const Parameter& parameter : technique->parameters) {
            if (parameter.group != group || std::ranges::count(shown, parameter.name) > 0) continue;
            shown.push_back(parameter.name);
            parameterRow(workspace, parameter.name);
        }
    }
}

/// Point lights stand in world space, so no default suits every model.
void placeLightsButton(Workspace& workspace) {
    if (!wideButton("Place four lights around the model")) return;
    constexpr std::array<glm::dvec3, pointLightCount> tints{
        {{3, 1.2, 0.4}, {0.4, 1.4, 3}, {0.6, 2.4, 0.8}, {2.4, 0.6, 2.2}}};
    const Extent extent = extentOf(workspace.scene(), workspace.stage());
    Values values;
    for (int i = 0; i < pointLightCount; ++i) {
        const glm::dvec3 offset(i % 2 == 0 ? -0.8 : 0.8, 0.4, i < 2 ? 0.8 : -0.8);
        values[fmt::format("point{}.position", i + 1)] = valueOf(extent.box.centre() + offset * extent.radius);
        values[fmt::format("point{}.color", i + 1)] = valueOf(tints[i]);
        values[fmt::format("point{}.range", i + 1)] = Numbers{std::clamp(2 * extent.radius, 1e-4, 1e6)};
    }
    workspace.setValues(values);
}

void pictureRows(Workspace& workspace) {
    static const std::vector<std::string> counts{"1", "4", "8"};
    rowName("Samples");
    if (const auto picked = choose("##samples", std::to_string(workspace.scene().samples), counts)) {
        workspace.edit([samples = std::stoi(counts[*picked])](Scene& scene) { scene.samples = samples; });
    }
    tooltip("Anti-aliasing, as far as the driver has it; 1 is none");
    rowName("Transparent");
    if (bool transparent = workspace.scene().transparent; ImGui::Checkbox("##transparent", &transparent)) {
        workspace.edit([transparent](Scene& scene) { scene.transparent = transparent; });
    }
    tooltip("Screenshots have no background");
}

}  // namespace

void comparisonPanel(Workspace& workspace, std::string& rightTechnique) {
    layoutButtons(workspace, rightTechnique);
    const std::size_t panes = workspace.scene().shownPanes();
    const float width = ImGui::GetContentRegionAvail().x;
    for (std::size_t i = 0; i < panes; ++i) {
        if (i % 2 == 1) ImGui::SameLine(0, px(4));
        ImGui::SetNextItemWidth(panes == 1 ? width : (width - px(4)) / 2);
        techniqueChooser(workspace, i);
    }
    for (const std::string& name : catalog().keySliders) keySliderRow(workspace, name);
    if (wideButton("Column-major TBN beside its transpose")) workspace.showLesson(catalog().layoutLesson);
    tooltip("A lesson on the usual mistake in porting Cg to GLSL. Leaving it brings this view back.");
}

void settingsPanel(Workspace& workspace) {
    struct Section {
        const char* title;
        Group group;
        bool open;
    };
    for (const Section& section : {Section{"Technique", Group::Technique, true},
                                   {"View", Group::View, true},
                                   {"Light", Group::Light, false},
                                   {"Point lights", Group::PointLight, false},
                                   {"Model", Group::Model, false},
                                   {"Normal map", Group::Map, false},
                                   {"Picture", Group::Picture, false}}) {
        if (!ImGui::CollapsingHeader(section.title, section.open ? ImGuiTreeNodeFlags_DefaultOpen : 0)) continue;
        if (section.group == Group::PointLight) placeLightsButton(workspace);
        rowsOf(workspace, section.group);
        if (section.group == Group::Picture) pictureRows(workspace);
    }
}

}  // namespace tbn::ui
