#include "renderer/draw/renderer.hpp"

#include <algorithm>

#include "renderer/base/error.hpp"
#include "renderer/gl/driver.hpp"
#include "renderer/gl/texture.hpp"

namespace tbn {
namespace {

void fill(const gl::Target& target, const gl::Rect& rect, glm::vec4 color) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
    target.clearColor(color);
    glDisable(GL_SCISSOR_TEST);
}

int wipeColumn(const Settings& settings, int width) {
    return static_cast<int>(std::lround(settings.number("wipe") * width));
}

void drawDividers(const gl::Target& target, const Scene& scene, const Settings& settings) {
    const glm::ivec2 size = target.size();
    const int half = std::max(1, size.y / 900);
    constexpr glm::vec4 dark{0.06f, 0.065f, 0.08f, 1};
    if (scene.shows(Compare::Wipe)) {
        fill(target, {{wipeColumn(settings, size.x) - half, 0}, {2 * half, size.y}}, {0.9f, 0.92f, 0.95f, 1});
    } else if (scene.shows(Compare::SideBySide)) {
        fill(target, {{size.x / 2 - half, 0}, {2 * half, size.y}}, dark);
        if (scene.panes.size() > 2) fill(target, {{0, size.y / 2 - half}, {size.x, 2 * half}}, dark);
    }
}

}  // namespace

void Renderer::updatePanes(std::vector<PaneJob> jobs) {
    panes_.resize(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        // A picture may only have moved, as when the two spaces swap sides.
        const auto same = std::find_if(panes_.begin() + std::ptrdiff_t(i), panes_.end(),
                                       [&](const DrawnPane& pane) { return pane.job == jobs[i]; });
        if (same != panes_.end()) {
            std::swap(panes_[i], *same);
            continue;
        }
        DrawnPane& pane = panes_[i];
        try {
            pane.inputs = inputsFor(resources_, jobs[i], panes_);
            pane.job = std::move(jobs[i]);
            resources_.sweep();
            drawPane(resources_, pane, workspace_);
        } catch (const Error&) {
            pane.job = {};
            throw;
        }
        ++panesDrawn_;
    }
}

void Renderer::composePanes(const Scene& scene, const Settings& settings) {
    const gl::Target& whole = picture_.target;
    const glm::vec4 background = scene.transparent ? glm::vec4(0) : plainBackground;
    picture_.difference.reset();
    if (scene.shows(Compare::Difference)) {
        heatMap_.reshape({panes_[0].job.size});
        heatMap_.bind();
        heatMap_.clearColor(background);
        picture_.difference = drawDifference(resources_, panes_[0].target, panes_[1].target, panes_[0].job.deep,
                                             settings.number("difference.range"));
        heatMap_.copyTo(whole.framebuffer(), heatMap_.rect(), whole.rect());
        return;
    }
    if (scene.shows(Compare::SideBySide)) whole.clearColor(background);
    const std::vector<gl::Rect> rects = paneRects(scene);
    for (std::size_t i = 0; i < rects.size(); ++i) {
        if (i == 1 && scene.shows(Compare::Wipe)) {
            glEnable(GL_SCISSOR_TEST);
            glScissor(wipeColumn(settings, whole.size().x), 0, whole.size().x, whole.size().y);
        }
        panes_[i].target.copyTo(whole.framebuffer(), panes_[i].target.rect(), rects[i]);
    }
    glDisable(GL_SCISSOR_TEST);
}

void Renderer::drawLabels(const std::vector<Label>& labels) {
    cards_.resize(labels.size());
    picture_.target.bind();
    glEnable(GL_BLEND);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        PaintedCard& painted = cards_[i];
        if (painted.card != labels[i].card) {
            const Image image = paint(labels[i].card);
            painted = {labels[i].card, gl::uploadTexture({&image, 1}), image.size()};
        }
        const gl::Program& program = resources_.pass("image");
        program.use();
        program.set("region", glm::vec4(0, 0, 1, 1));
        gl::setViewport({labels[i].pin - labels[i].corner * painted.size, painted.size});
        glBindTextureUnit(0, painted.texture.id());
        resources_.drawCover();
    }
    glDisable(GL_BLEND);
}

const Picture& Renderer::draw(const Scene& scene, const Stage& stage, const DrawOptions& options) {
    ++picture_.number;
    resetDrawingState();
    std::vector<PaneJob> jobs = paneJobs(scene, stage);
    for (PaneJob& job : jobs) {
        // A highlight's numbers are those of the last pane's model.
        if (job.subject->geometry == jobs.back().subject->geometry && !job.deep) job.highlight = options.highlight;
        if (!options.draftScale) continue;
        job.size = glm::max(glm::ivec2(glm::dvec2(job.size) * *options.draftScale), 1);
        job.samples = 1;
    }
    if (mapView_.subject && std::ranges::count(jobs, mapView_.subject, &PaneJob::subject) == 0)
        mapView_.subject.reset();
    updatePanes(std::move(jobs));
    resources_.sweep();

    const Settings settings = pictureSettings(scene, stage);
    picture_.target.reshape({scene.resolution});
    composePanes(scene, settings);
    const std::vector<Label> labels = labelsFor(scene, stage, picture_.difference, options.alwaysLabel);
    if (!labels.empty()) drawDividers(picture_.target, scene, settings);
    drawLabels(labels);
    picture_.costMilliseconds.clear();
    for (const DrawnPane& pane : panes_) picture_.costMilliseconds.push_back(pane.costMilliseconds);
    gl::throwIfFailed();
    return picture_;
}

void Renderer::forgetPictures() {
    for (DrawnPane& pane : panes_) pane.job = {};
}

Image Renderer::capture(const Scene& scene, const Stage& stage) {
    return draw(scene, stage).target.read(scene.transparent);
}

void Renderer::compile(const Scene& scene, const Stage& stage) {
    for (const PaneJob& job : paneJobs(scene, stage)) compileSurfaces(resources_, job);
}

std::vector<Probe> Renderer::probe(const Scene& scene, const Stage& stage, glm::ivec2 pixel) {
    resetDrawingState();
    std::vector<Probe> probes;
    for (const PaneJob& job : paneJobs(scene, stage)) {
        if (pixel != glm::clamp(pixel, {0, 0}, job.size - 1)) {
            throw Error("The pixel {},{} is outside the pane, which is {} x {}. Count from 0,0 at its top left.",
                        pixel.x, pixel.y, job.size.x, job.size.y);
        }
        probes.push_back(probePixel(resources_, job, inputsFor(resources_, job, panes_), pixel));
    }
    gl::throwIfFailed();
    return probes;
}

const MapView& Renderer::mapView(const Scene& scene, const Stage& stage, std::size_t pane, std::size_t material,
                                 int pixels) {
    if (mapView_.subject != stage.panes[pane].subject || mapView_.material != material ||
        mapView_.target.size().x != pixels) {
        resetDrawingState();
        mapView_.material = material;
        drawMapView(resources_, paneJobs(scene, stage)[pane], pixels, mapView_);
    }
    return mapView_;
}

}  // namespace tbn
