#pragma once

#include "app/ui/workspace.hpp"

namespace tbn::ui {

/// What is always in view: the layout, the panes' techniques and the key sliders. `rightTechnique` remembers the right
/// pane while there is only one.
void comparisonPanel(Workspace& workspace, std::string& rightTechnique);

/// Every other parameter, by group.
void settingsPanel(Workspace& workspace);

}  // namespace tbn::ui
