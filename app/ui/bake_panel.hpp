#pragma once

#include "app/ui/file_dialog.hpp"
#include "app/ui/workspace.hpp"
#include "renderer/bake/bake.hpp"

namespace tbn::ui {

/// Bakes one model onto another in the background, then shows the two side by side.
class BakePanel {
public:
    void draw(Workspace& workspace, FileDialog& dialog);
    /// Takes in a finished bake, whether or not the panel is in view.
    void update(Workspace& workspace, Messages& messages);

    /// Null unless a bake is running.
    [[nodiscard]] Progress* baking() { return task_ ? &task_->progress() : nullptr; }

private:
    struct Request {
        Path dense;
        Path light;
        Path cage;
        Path output;
        BakeOptions options;
    };
    struct Outcome {
        Request request;
        std::string report;
    };

    static Outcome bake(const Request& request, Progress& progress);
    static Scene sceneOf(const Request& request, Compare compare);
    void drawOptions();

    Request request_;
    std::optional<Outcome> outcome_;
    std::optional<Task<Outcome>> task_;
};

}  // namespace tbn::ui
