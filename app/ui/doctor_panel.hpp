#pragma once

#include "app/ui/file_dialog.hpp"
#include "app/ui/workspace.hpp"
#include "renderer/content/diagnosis.hpp"
#include "renderer/maps/convert.hpp"

namespace tbn::ui {

/// Checks the model in the background once it is on screen, and shows each finding, its place and its fix.
class DoctorPanel {
public:
    void draw(Workspace& workspace, FileDialog& dialog);
    /// Starts a check when the model or its maps have changed, and takes in what has finished.
    void update(Workspace& workspace, Messages& messages);

    [[nodiscard]] bool busy() const { return checking_ || saving_; }
    /// Errors and warnings.
    [[nodiscard]] std::size_t problems() const;
    [[nodiscard]] std::shared_ptr<const Highlight> highlight() const { return highlight_; }

private:
    /// What a diagnosis was made of.
    struct Patient {
        Path model;
        LooseTextures textures;
        FileStamps stamps;

        bool operator==(const Patient&) const = default;
    };

    [[nodiscard]] static Patient patientIn(const Workspace& workspace);
    void drawFinding(Workspace& workspace, std::size_t index);
    void select(Workspace& workspace, std::optional<std::size_t> index);
    void drawSaveButtons(FileDialog& dialog);

    Patient patient_;
    int generation_ = 0;
    std::optional<Diagnosis> diagnosis_;
    std::optional<Task<Diagnosis>> checking_;

    std::optional<std::size_t> selected_;
    std::shared_ptr<const Highlight> highlight_;
    /// The scene as it was before it was split into before and after.
    std::optional<Scene> undivided_;

    Path savedFile_;
    std::string savedReport_;
    std::optional<Task<Conversion>> saving_;
};

}  // namespace tbn::ui
