#pragma once

#include "app/ui/workspace.hpp"

namespace tbn::ui {

/// A parameter's name, its control, and buttons to reset it and to unlink the panes. All of it comes from the
/// declaration. Where it would have no effect it is disabled and says why.
void parameterRow(Workspace& workspace, const std::string& name);

/// The same, but never disabled: using it where it has no effect switches to where it has.
void keySliderRow(Workspace& workspace, const std::string& name);

}  // namespace tbn::ui
