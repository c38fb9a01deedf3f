#include "renderer/draw/pane_job.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "renderer/scene/editing.hpp"

namespace tbn {
namespace {

double aspectOf(const Scene& scene) {
    const glm::dvec2 size = paneRects(scene).front().size;
    return size.x / size.y;
}

}  // namespace

glm::dvec3 PaneJob::origin() const {
    return glm::length(view.focalPoint) > 64 * view.distance() ? view.focalPoint : glm::dvec3(0);
}

glm::dmat4 PaneJob::worldFromModel() const {
    return glm::translate(glm::dmat4(1), -origin()) * settings.worldFromModel();
}

glm::dmat4 PaneJob::clipFromWorld() const {
    return glm::translate(view.clipFromWorld(aspect()), origin());
}

double PaneJob::radiusPixels() const {
    return subject->geometry->extentIn(worldFromModel()).radius * fullSize.y /
           (2 * view.distance() * view.halfHeightAtUnitDistance());
}

int labelMargin(const Scene& scene) {
    return scene.shownPanes() > 2 && !Condition{"labels", "none"}.holdsIn(scene.values) ? scene.resolution.x / 4 : 0;
}

std::vector<gl::Rect> paneRects(const Scene& scene) {
    const bool apart = scene.shows(Compare::SideBySide);
    const glm::ivec2 cells(apart ? 2 : 1, apart && scene.panes.size() > 2 ? 2 : 1);
    const glm::ivec2 size = glm::max(scene.resolution / cells, 1);
    const glm::ivec2 margin(labelMargin(scene), 0);
    std::vector<gl::Rect> rects;
    for (std::size_t i = 0; i < scene.shownPanes(); ++i) {
        rects.push_back({glm::ivec2(i % 2, 1 - i / 2) * (scene.resolution - size) + margin, size - margin});
    }
    return rects;
}

Extent extentOf(const Scene& scene, const Stage& stage) {
    std::vector<Extent> extents;
    Extent all;
    for (std::size_t i = 0; i < scene.shownPanes(); ++i) {
        const Settings settings = settingsOf(scene, scene.panes[i], *stage.panes[i].technique);
        all.box.add(extents.emplace_back(stage.panes[i].subject->geometry->extentIn(settings.worldFromModel())).box);
    }
    for (const Extent& extent : extents) {
        all.radius = std::max(all.radius, extent.radius + glm::distance(extent.box.centre(), all.box.centre()));
    }
    return all;
}

View viewOf(const Scene& scene, const Stage& stage) {
    return viewOf(scene.camera, extentOf(scene, stage), aspectOf(scene));
}

Settings pictureSettings(const Scene& scene, const Stage& stage) {
    return settingsOf(scene, scene.panes.front(), *stage.panes.front().technique);
}

std::vector<PaneJob> paneJobs(const Scene& scene, const Stage& stage) {
    const View view = viewOf(scene, stage);
    const bool difference = scene.shows(Compare::Difference);
    const bool inDegrees = difference && pictureSettings(scene, stage).choice("difference.unit") == "degrees";
    std::vector<PaneJob> jobs;
    for (const gl::Rect& rect : paneRects(scene)) {
        const Stage::Pane& content = stage.panes[jobs.size()];
        Settings settings = settingsOf(scene, scene.panes[jobs.size()], *content.technique);
        for (const Parameter& parameter : commonParameters()) {
            if (parameter.group == Parameter::Group::Picture) settings.values.erase(parameter.name);
        }
        if (difference) settings.values["wireframe"] = settings.values["frames"] = false;
        if (inDegrees) settings.values["channel"] = std::string("mapped_normal_world");
        const Backdrop backdrop = showsSky(scene, settings, stage.techniques()) ? Backdrop::Sky
                                  : scene.transparent || difference             ? Backdrop::Clear
                                                                                : Backdrop::Plain;
        jobs.push_back({content.technique, content.subject, stage.environment, std::move(settings), view, rect.size,
                        rect.size, inDegrees ? 1 : scene.samples, backdrop, inDegrees});
    }
    return jobs;
}

}  // namespace tbn
