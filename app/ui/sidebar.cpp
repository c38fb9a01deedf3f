#include "app/ui/sidebar.hpp"

#include <fmt/core.h>

#include "app/ui/settings_panel.hpp"
#include "app/ui/widgets.hpp"

namespace tbn::ui {

float Sidebar::width(float windowWidth) const {
    const float usual = px(372);
    return std::floor(std::min(tab_ == Tab::Source ? px(760) : usual, std::max(usual, 0.55f * windowWidth)));
}

void Sidebar::draw(Actions& actions, const Viewport& viewport) {
    Workspace& workspace = actions.workspace;
    if (viewport.clicked && viewport.hovered) {
        probe_.pin(*viewport.hovered);
        tab_ = Tab::Probe;
    }
    comparisonPanel(workspace, rightTechnique_);
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
    const std::size_t problems = doctor_.problems();
    const std::vector<std::string> tabs{
        "Settings", "Probe", problems == 0 ? "Doctor" : fmt::format("Doctor ({})", problems), "Bake", "GLSL"};
    if (const auto picked = segments(std::size_t(tab_), tabs)) tab_ = Tab(*picked);

    ImGui::PushID(int(tab_));
    ImGui::BeginChild("tab");
    actions.messages.attempt([&] {
        switch (tab_) {
            case Tab::Settings: return settingsPanel(workspace);
            case Tab::Probe: return probe_.draw(workspace, actions.renderer, viewport);
            case Tab::Doctor: return doctor_.draw(workspace, actions.dialog);
            case Tab::Bake: return bake_.draw(workspace, actions.dialog);
            case Tab::Source: return source_.draw(workspace, actions.dialog);
        }
    });
    ImGui::EndChild();
    ImGui::PopID();
}

void Sidebar::update(Workspace& workspace, Messages& messages) {
    bake_.update(workspace, messages);
    doctor_.update(workspace, messages);
}

std::shared_ptr<const Highlight> Sidebar::highlight() const {
    return tab_ == Tab::Doctor ? doctor_.highlight() : nullptr;
}

}  // namespace tbn::ui
