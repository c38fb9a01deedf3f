#pragma once

#include "app/ui/workspace.hpp"

namespace tbn::ui {

/// Whether there is an error, a notice or a lesson to show under the picture.
[[nodiscard]] bool hasNotes(const Workspace& workspace, const Messages& messages);

void notesPanel(Workspace& workspace, Messages& messages);

}  // namespace tbn::ui
