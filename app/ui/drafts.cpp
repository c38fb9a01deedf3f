#include "app/ui/drafts.hpp"

namespace tbn::ui {

const Stage& Drafts::stage(const Workspace& workspace) const {
    if (!stage_ || generation_ != workspace.generation()) return workspace.stage();
    for (std::size_t i = 0; i < workspace.scene().shownPanes(); ++i) {
        const Settings settings = workspace.settings(i);
        if (settings.toggle("wireframe") || settings.toggle("frames")) return workspace.stage();
    }
    return *stage_;
}

void Drafts::noteDraft(double milliseconds) {
    if (milliseconds > budgetMilliseconds && step_ + 1 < scales.size()) ++step_;
    if (milliseconds < budgetMilliseconds / 2 && step_ > 0) --step_;
}

void Drafts::update(const Workspace& workspace) {
    if (generation_ != workspace.generation()) {
        generation_ = workspace.generation();
        stage_.reset();
        if (task_) task_->progress().cancel();
    }
    if (task_ && task_->finished()) {
        const bool cancelled = task_->progress().cancelled();
        // Without stand-ins a drag is only slower, so their failure is no news.
        Messages().attempt([&] { standIns_ = task_->take(); });
        if (!cancelled) stage_ = withStandIns(workspace.stage(), standIns_);
        task_.reset();
    }
    if (task_ || stage_ || !wanted()) return;
    task_.emplace([stage = workspace.stage(), known = standIns_](Progress& progress) {
        return standInsFor(stage, known, progress);
    });
}

}  // namespace tbn::ui
