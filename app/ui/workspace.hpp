#pragma once

#include <functional>
#include <optional>

#include "app/ui/messages.hpp"
#include "app/ui/task.hpp"
#include "renderer/content/library.hpp"
#include "renderer/draw/renderer.hpp"

namespace tbn {

/// The scene in the window and its stage, which always fit each other. A change that needs files is read in the
/// background, and takes effect only once it is known to draw. It knows no ImGui.
class Workspace {
public:
    using Edit = std::function<void(Scene&)>;

    /// Starts reading the first scene. It needs no GL context until `update`.
    Workspace(const Scene& first, Messages& messages);

    /// False until the first scene has been read. `stage` is empty until then.
    [[nodiscard]] bool ready() const { return !stage_.panes.empty(); }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] Settings settings(std::size_t pane) const;
    /// It grows with each stage.
    [[nodiscard]] int generation() const { return generation_; }

    // These take effect at the next update, so that a panel sees one scene from its top to its bottom.

    void edit(Edit change);
    void editPane(std::size_t pane, const std::function<void(Pane&)>& change);
    /// For every pane.
    void setValues(const Values& values);
    void look(const Camera& camera);
    /// Drops any reading that is under way. The change itself runs in the background too, so it may be slow.
    void open(Edit change);
    void openFiles(const std::vector<Path>& files);
    /// In place of everything but the picture's size.
    void show(const Scene& scene);
    void showLesson(const std::string& name);
    /// Goes back to what was shown before the first of them.
    void leaveLessons();

    void resize(glm::ivec2 resolution) { scene_.resolution = resolution; }

    /// Applies the edits and takes in what has been read.
    void update(Renderer& renderer);
    /// Starts a reload if a file in use has been saved. Returns whether it did.
    bool reloadIfSaved();

    /// Compiles what Space would show, so that pressing it takes one frame.
    void prepareSwap(Renderer& renderer) const;

    /// Null unless files are being read.
    [[nodiscard]] Progress* reading() { return task_ ? &task_->progress() : nullptr; }

private:
    struct Change {
        Edit edit;
        bool ofCamera = false;
    };
    struct Loaded {
        Scene scene;
        Stage stage;
    };
    /// A change that failed, which is tried again when one of its files is saved.
    struct Retry {
        Edit edit;
        FileStamps stamps;
    };

    void startReading(Edit change);
    void finishReading(Renderer& renderer);
    void apply(const Change& change, Renderer& renderer);

    Messages& messages_;
    Library library_;
    Scene scene_;
    Stage stage_;
    std::optional<Scene> beforeLessons_;
    int generation_ = 0;
    std::vector<Change> changes_;
    std::optional<Edit> toOpen_;
    /// What was changed while reading, to be done again to the scene that arrives.
    std::vector<Change> replay_;
    Scene sceneBeforeReading_;
    /// The task fills in the stamps.
    Retry attempt_;
    std::optional<Retry> retry_;
    /// Saved versions of the files in use that could not be shown.
    FileStamps broken_;
    /// The files that are being opened.
    std::vector<Path> named_;
    std::optional<Task<Loaded>> task_;
};

}  // namespace tbn
