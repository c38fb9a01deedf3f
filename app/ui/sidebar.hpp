#pragma once

#include "app/ui/actions.hpp"
#include "app/ui/bake_panel.hpp"
#include "app/ui/doctor_panel.hpp"
#include "app/ui/probe_panel.hpp"
#include "app/ui/source_panel.hpp"

namespace tbn::ui {

/// The column at the right: the comparison and its sliders, then one panel of five.
class Sidebar {
public:
    [[nodiscard]] float width(float windowWidth) const;
    void draw(Actions& actions, const Viewport& viewport);

    /// Takes in what has finished in the background.
    void update(Workspace& workspace, Messages& messages);
    [[nodiscard]] bool busy() { return bake_.baking() != nullptr || doctor_.busy(); }
    [[nodiscard]] std::shared_ptr<const Highlight> highlight() const;

private:
    enum class Tab { Settings, Probe, Doctor, Bake, Source };

    Tab tab_ = Tab::Settings;
    std::string rightTechnique_;
    ProbePanel probe_;
    DoctorPanel doctor_;
    BakePanel bake_;
    SourcePanel source_;
};

}  // namespace tbn::ui
