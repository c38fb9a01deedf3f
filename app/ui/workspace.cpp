#include "app/ui/workspace.hpp"

#include <algorithm>

#include "renderer/base/text.hpp"
#include "renderer/content/opening.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn {

using namespace std::chrono_literals;

Workspace::Workspace(const Scene& first, Messages& messages) : messages_(messages), scene_(openingScene()) {
    scene_.resolution = first.resolution;
    startReading([first](Scene& scene) { scene = first; });
}

Settings Workspace::settings(std::size_t pane) const {
    return settingsOf(scene_, scene_.panes[pane], *stage_.panes[pane].technique);
}

void Workspace::edit(Edit change) {
    changes_.push_back({std::move(change)});
}

void Workspace::editPane(std::size_t pane, const std::function<void(Pane&)>& change) {
    edit([pane, change](Scene& scene) {
        if (pane < scene.panes.size()) change(scene.panes[pane]);
    });
}

void Workspace::setValues(const Values& values) {
    edit([values](Scene& scene) {
        for (const auto& [name, value] : values) setLinked(scene, name, value);
    });
}

void Workspace::look(const Camera& camera) {
    changes_.push_back({[camera](Scene& scene) { scene.camera = camera; }, true});
}

void Workspace::open(Edit change) {
    if (task_) task_->progress().cancel();
    toOpen_ = std::move(change);
    named_.clear();
}

void Workspace::openFiles(const std::vector<Path>& files) {
    open([files](Scene& scene) { scene = withFiles(scene, files); });
    named_ = files;
}

void Workspace::show(const Scene& scene) {
    open([scene](Scene& shown) { shown = scene; });
}

void Workspace::showLesson(const std::string& name) {
    if (!scene_.lesson) beforeLessons_ = scene_;
    show(lessonScene(name));
}

void Workspace::leaveLessons() {
    if (const auto earlier = std::exchange(beforeLessons_, std::nullopt)) return show(*earlier);
    edit([](Scene& scene) { scene.lesson.reset(); });
}

void Workspace::startReading(Edit change) {
    sceneBeforeReading_ = scene_;
    attempt_ = {std::move(change)};
    library_.tolerate(broken_);
    task_.emplace([this](Progress& progress) {
        Scene scene = sceneBeforeReading_;
        attempt_.edit(scene);
        for (const Path& file : filesOf(scene)) attempt_.stamps.push_back(stampOf(file));
        return Loaded{scene, library_.prepare(scene, progress)};
    });
}

void Workspace::finishReading(Renderer& renderer) {
    const bool cancelled = task_->progress().cancelled();
    const bool shown = messages_.attempt([&] {
        Loaded loaded = task_->take();
        attempt_.stamps = loaded.stage.stamps;
        loaded.scene.resolution = scene_.resolution;
        renderer.compile(loaded.scene, loaded.stage);

        const std::vector<Notice> known = stage_.notices();
        for (const Notice& notice : loaded.stage.notices()) {
            if (messages_.onWarning && std::ranges::count(known, notice) == 0) messages_.onWarning(notice.text);
        }
        if (loaded.scene.model != sceneBeforeReading_.model || loaded.scene.camera != sceneBeforeReading_.camera) {
            std::erase_if(replay_, [](const Change& change) { return change.ofCamera; });
        }
        // The scene that stands in for a first one that failed must not hide why.
        if (ready()) {
            if (!anyChanged(loaded.stage.stamps) || broken_.empty()) messages_.error.clear();
            retry_.reset();
        }
        if (loaded.scene.model != scene_.model) {
            messages_.hidden.clear();
            messages_.status.clear();
        }
        scene_ = std::move(loaded.scene);
        stage_ = std::move(loaded.stage);
        ++generation_;
        if (const auto remarks = filesLeftOut(scene_, std::exchange(named_, {})); !remarks.empty()) {
            messages_.status = join(remarks, " ");
            if (messages_.onWarning) messages_.onWarning(messages_.status);
        }
    });
    task_.reset();
    if (!shown) {
        if (!cancelled) retry_ = attempt_;
        if (!toOpen_) named_.clear();
        // What is on screen now stands for the files as they are, until they are saved again.
        for (const FileStamp& stamp : stage_.stamps) {
            const auto tried = std::ranges::find(attempt_.stamps, stamp.path, &FileStamp::path);
            const FileStamp version = tried == attempt_.stamps.end() ? stampOf(stamp.path) : *tried;
            if (version != stamp) broken_.push_back(version);
        }
        if (!ready() && !toOpen_ && !attempt_.stamps.empty()) toOpen_ = [](Scene&) {};
    }
    changes_.insert(changes_.begin(), replay_.begin(), replay_.end());
    replay_.clear();
}

void Workspace::apply(const Change& change, Renderer& renderer) {
    if (task_) replay_.push_back(change);
    if (!ready()) return;
    messages_.attempt([&] {
        Scene next = scene_;
        change.edit(next);
        if (needSameContent(next, scene_)) {
            if (!change.ofCamera) renderer.compile(next, stage_);
            scene_ = std::move(next);
        } else if (!task_) {
            startReading(change.edit);
        }
    });
}

void Workspace::update(Renderer& renderer) {
    bool justStarted = false;
    do {
        // What is in memory already is ready at once, and belongs in this very frame.
        if (task_ && task_->finished(justStarted ? 25ms : 0ms)) finishReading(renderer);
        const bool wasReading = task_.has_value();
        if (!task_ && toOpen_) startReading(*std::exchange(toOpen_, std::nullopt));
        for (const Change& change : std::exchange(changes_, {})) apply(change, renderer);
        justStarted = task_ && !wasReading;
    } while (justStarted);
}

void Workspace::prepareSwap(Renderer& renderer) const {
    Scene scene = scene_;
    swapSpaces(scene);
    Stage stage = stage_;
    for (std::size_t i = 0; i < scene.panes.size(); ++i) {
        if (scene.panes[i].technique == scene_.panes[i].technique) continue;
        stage.panes[i].technique = loadTechnique(scene.panes[i].technique);
    }
    renderer.compile(scene, stage);
}

bool Workspace::reloadIfSaved() {
    if (task_ || toOpen_ || !ready()) return false;
    if (anyChanged(stage_.stamps, broken_)) {
        broken_.clear();
        scene_.camera = viewOf(scene_, stage_).camera();
        toOpen_ = [](Scene&) {};
    } else if (retry_ && anyChanged(retry_->stamps)) {
        toOpen_ = std::exchange(retry_, std::nullopt)->edit;
    }
    return toOpen_.has_value();
}

}  // namespace tbn
