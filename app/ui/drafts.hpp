#pragma once

#include "app/ui/workspace.hpp"
#include "renderer/content/stand_in.hpp"

namespace tbn::ui {

/// Keeps a drag smooth where a full picture is slow: first by lighter meshes and no anti-aliasing, then by fewer
/// pixels.
class Drafts {
public:
    /// Whether full pictures have been too slow for a drag.
    [[nodiscard]] bool wanted() const { return fullMilliseconds_ > budgetMilliseconds; }
    [[nodiscard]] double scale() const { return scales[step_]; }
    /// With stand-ins once they are ready, unless an overlay shows the real triangles.
    [[nodiscard]] const Stage& stage(const Workspace& workspace) const;

    void noteFullPicture(double milliseconds) { fullMilliseconds_ = milliseconds; }
    void noteDraft(double milliseconds);
    /// Makes the stand-ins in the background, when drafts are wanted.
    void update(const Workspace& workspace);

private:
    /// It leaves time for the panels at 30 frames a second.
    static constexpr double budgetMilliseconds = 20;
    static constexpr std::array scales{1.0, 0.75, 0.5, 0.35, 0.25};

    double fullMilliseconds_ = 0;
    std::size_t step_ = 0;
    int generation_ = 0;
    std::optional<Stage> stage_;
    StandIns standIns_;
    std::optional<Task<StandIns>> task_;
};

}  // namespace tbn::ui
