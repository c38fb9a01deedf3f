#include "renderer/draw/pane.hpp"

#include <chrono>

#include "renderer/draw/overlays.hpp"

namespace tbn {
namespace {

/// A larger pane is drawn in tiles, which bounds the memory that depth and samples take.
constexpr int tileSide = 4096;

/// Timer queries under-report on software renderers, so this waits for the driver and reads a clock.
template <typename Draw>
double millisecondsOf(const Draw& draw) {
    glFinish();
    const auto start = std::chrono::steady_clock::now();
    draw();
    glFinish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void drawPasses(Resources& resources, DrawnPane& pane) {
    const PaneJob& job = pane.job;
    glEnable(GL_DEPTH_TEST);
    pane.costMilliseconds += millisecondsOf([&] { drawSurfaces(resources, job, pane.inputs, Surfaces::Opaque); });
    glDepthMask(GL_FALSE);
    if (job.backdrop == Backdrop::Sky) drawSky(resources, job);
    glEnable(GL_BLEND);
    pane.costMilliseconds += millisecondsOf([&] { drawSurfaces(resources, job, pane.inputs, Surfaces::Blended); });
    drawOverlays(resources, job, *pane.inputs.list);
    resetDrawingState();
}

}  // namespace

void resetDrawingState() {
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glDepthFunc(GL_GEQUAL);
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (const GLenum state : {GL_DEPTH_TEST, GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST}) glDisable(state);
    glBindSamplers(0, slotCount, nullptr);
}

PaneInputs inputsFor(Resources& resources, const PaneJob& job, std::span<const DrawnPane> panes) {
    const DrawList::Key listKey{job.subject, job.worldFromModel(), job.clipFromWorld()};
    const bool shadowed = ShadowMap::isWanted(job);
    PaneInputs inputs;
    for (const DrawnPane& pane : panes) {
        const PaneInputs& held = pane.inputs;
        if (held.list && held.list->key == listKey) inputs.list = held.list;
        if (shadowed && held.shadow && held.shadow->key == ShadowMap::Key(job)) inputs.shadow = held.shadow;
    }
    if (!inputs.list) inputs.list = std::make_shared<DrawList>(listKey, resources.geometry(job.subject->geometry));
    if (shadowed && !inputs.shadow) inputs.shadow = std::make_shared<ShadowMap>(resources, job);
    return inputs;
}

void drawPane(Resources& resources, DrawnPane& pane, gl::Target& workspace) {
    const PaneJob& job = pane.job;
    const GLenum format = job.deep ? GL_RGBA16 : GL_RGBA8;
    pane.target.reshape({job.size, format});
    workspace.reshape({glm::min(job.size, tileSide), format, true, job.samples});
    pane.costMilliseconds = 0;
    for (int y = 0; y < job.size.y; y += tileSide) {
        for (int x = 0; x < job.size.x; x += tileSide) {
            const gl::Rect tile{{x, y}, glm::min(job.size - glm::ivec2(x, y), tileSide)};
            workspace.bind();
            workspace.clearColor(job.backdrop == Backdrop::Plain ? plainBackground : glm::vec4(0));
            workspace.clearDepth(0);
            gl::setViewport({-tile.origin, job.size});
            drawPasses(resources, pane);
            workspace.copyTo(pane.target.framebuffer(), {{0, 0}, tile.size}, tile);
        }
    }
}

}  // namespace tbn
