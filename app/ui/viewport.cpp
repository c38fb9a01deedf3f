#include "app/ui/viewport.hpp"

#include <fmt/core.h>

#include "app/ui/widgets.hpp"

namespace tbn::ui {

using namespace std::chrono_literals;

glm::vec2 Viewport::paneCorner(const Scene& scene, std::size_t pane) const {
    const gl::Rect rect = paneRects(scene)[pane];
    return corner_ + glm::vec2(rect.origin.x, scene.resolution.y - rect.origin.y - rect.size.y);
}

void Viewport::drag(Workspace& workspace, glm::vec2 cursor) {
    moved_ |= glm::distance(cursor, lastCursor_) > px(3);
    if (!moved_ || cursor == lastCursor_) return;
    const glm::dvec2 step =
        (cursor - std::exchange(lastCursor_, cursor)) / float(paneRects(workspace.scene())[0].size.y);
    const View view = viewOf(workspace.scene(), workspace.stage());
    switch (drag_) {
        case Drag::Orbit: return workspace.look(view.orbited(step).camera());
        case Drag::Pan: return workspace.look(view.panned(step).camera());
        case Drag::Zoom: return workspace.look(view.zoomed(std::exp(3 * step.y)).camera());
        case Drag::Light:
            return workspace.setValues(
                {{"light.direction", valueOf(view.dragged(workspace.settings(0).sunDirection(), step))}});
        case Drag::Wipe:
            return workspace.setValues({{"wipe", Numbers{std::clamp((cursor.x - corner_.x) / size_.x, 0.0f, 1.0f)}}});
        case Drag::None: return;
    }
}

void Viewport::drawCosts(const Workspace& workspace) const {
    const Scene& scene = workspace.scene();
    if (costs_.size() != scene.shownPanes()) return;
    const glm::vec2 paneSize = paneRects(scene)[0].size;
    for (std::size_t i = 0; i < costs_.size(); ++i) {
        const bool apart = costs_.size() == 1 || scene.compare == Compare::SideBySide;
        const std::string words = fmt::format("{}{:.2f} ms", apart ? "" : i == 0 ? "left " : "right ", costs_[i]);
        const glm::vec2 size = vec(ImGui::CalcTextSize(words.c_str()));
        const glm::vec2 at = paneCorner(scene, i) + paneSize - size - glm::vec2(px(18), px(apart || i == 1 ? 14 : 40));
        const glm::vec2 margin(px(6), px(3));
        ImGui::GetWindowDrawList()->AddRectFilled(im(at - margin), im(at + size + margin), IM_COL32(15, 17, 20, 190),
                                                  px(5));
        ImGui::SetCursorScreenPos(im(at));
        text(words, colors::faint);
        if (ImGui::IsMouseHoveringRect(im(at), im(at + size)) && hovered) {
            ImGui::SetTooltip("What this technique's pass took, measured on the last full frame");
        }
    }
}

void Viewport::handleInput(Workspace& workspace, const Input& input, glm::vec2 corner, glm::vec2 size) {
    corner_ = corner;
    size_ = size;
    hovered.reset();
    clicked = false;
    workspace.resize(size);
    if (!workspace.ready()) return;

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    beginPanel("picture", corner, size, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton(
        "picture", im(size),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    const Scene& scene = workspace.scene();
    const glm::vec2 cursor = input.cursor.value_or(lastCursor_);
    const bool over = ImGui::IsItemHovered();
    const bool onWipe = over && scene.shows(Compare::Wipe) &&
                        std::abs(cursor.x - corner.x - size.x * workspace.settings(0).number("wipe")) < px(8);
    if (onWipe || drag_ == Drag::Wipe) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

    if (ImGui::IsItemActivated()) {
        const Drag left = input.control ? Drag::Light : onWipe ? Drag::Wipe : Drag::Orbit;
        drag_ = input.buttons[0] ? left : input.buttons[1] ? Drag::Zoom : Drag::Pan;
        lastCursor_ = cursor;
        moved_ = false;
    } else if (ImGui::IsItemActive()) {
        drag(workspace, cursor);
    } else {
        clicked = std::exchange(drag_, Drag::None) == Drag::Orbit && !moved_;
    }
    if (over && input.wheel != 0) {
        workspace.look(viewOf(scene, workspace.stage()).zoomed(std::pow(0.88, input.wheel)).camera());
        lastWheel_ = Clock::now();
    }
    for (std::size_t i = 0; over && i < scene.shownPanes(); ++i) {
        const glm::ivec2 pixel = glm::floor(cursor - paneCorner(scene, i));
        if (pixel == glm::clamp(pixel, {0, 0}, paneRects(scene)[i].size - 1)) hovered = pixel;
    }
    drawCosts(workspace);
    ImGui::End();
}

void Viewport::redraw(const Workspace& workspace, Renderer& renderer) {
    const bool draft = showsDraft();
    const std::size_t panesBefore = renderer.panesDrawn();
    const Clock::time_point start = Clock::now();
    picture_ = nullptr;
    picture_ = &renderer.draw(drawn_->scene, draft ? drafts_.stage(workspace) : workspace.stage(), drawn_->options);
    pictureNumber_ = picture_->number;
    glFinish();
    const double milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    if (draft) return drafts_.noteDraft(milliseconds);

    costs_ = picture_->costMilliseconds;
    if (renderer.panesDrawn() == panesBefore) return;
    drafts_.noteFullPicture(milliseconds);
    const std::pair content(workspace.generation(), renderer.programsCompiled());
    costsAreCold_ = std::exchange(contentDrawn_, content) != content && milliseconds < 1000;
}

bool Viewport::useIdleTime(const Workspace& workspace, Renderer& renderer) {
    const bool measure = std::exchange(costsAreCold_, false) && drawn_->generation == workspace.generation();
    if (measure) {
        renderer.forgetPictures();
        redraw(workspace, renderer);
    }
    drafts_.update(workspace);
    return measure;
}

void Viewport::present(const Workspace& workspace, Renderer& renderer,
                       const std::shared_ptr<const Highlight>& highlight) {
    Drawn wanted{workspace.scene(), workspace.generation(), {.highlight = highlight, .alwaysLabel = true}};
    const bool moving = ImGui::IsAnyMouseDown() || Clock::now() - lastWheel_ < 200ms;
    if (moving && drawn_) {
        drafts_.update(workspace);
        wanted.options.draftScale = drawn_->options.draftScale;
        // A wipe's line moves over panes that are already drawn.
        if (wanted != drawn_ && drag_ != Drag::Wipe && drafts_.wanted()) wanted.options.draftScale = drafts_.scale();
    }
    if (wanted.options.draftScale) wanted.options.highlight.reset();  // It numbers the real triangles.
    if (wanted != drawn_ || (picture_ != nullptr && picture_->number != pictureNumber_)) {
        drawn_ = wanted;
        redraw(workspace, renderer);
    }
    if (picture_ == nullptr) return;
    const glm::ivec2 origin(corner_.x, ImGui::GetIO().DisplaySize.y - corner_.y - size_.y);
    picture_->target.copyTo(0, picture_->target.rect(), {origin, picture_->target.size()});
}

}  // namespace tbn::ui
