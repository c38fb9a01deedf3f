#pragma once

#include "app/ui/file_dialog.hpp"
#include "app/ui/workspace.hpp"

namespace tbn::ui {

/// The GLSL that a pane runs, file by file, and a way to start one's own from it.
class SourcePanel {
public:
    void draw(Workspace& workspace, FileDialog& dialog);

private:
    std::size_t pane_ = 0;
    Path file_;
    /// What `lines_` were read for.
    std::pair<Path, int> read_;
    std::vector<std::string> lines_;
};

}  // namespace tbn::ui
