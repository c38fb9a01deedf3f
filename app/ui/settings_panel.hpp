#pragma once

#include "app/ui/workspace.hpp"

namespace tbn::ui {

/// What is always in view: the layout, the panes' techniques and the key sliders.
void comparisonPanel(Workspace& workspace);

/// Every other parameter, by group.
void settingsPanel(Workspace& workspace);

}  // namespace tbn::ui
