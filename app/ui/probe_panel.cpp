#include "app/ui/probe_panel.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/ui/widgets.hpp"

namespace tbn::ui {
namespace {

std::string formatted(const Numbers& numbers) {
    std::string lines;
    const bool large = std::ranges::any_of(numbers, [](double x) { return std::abs(x) >= 10; });
    const std::size_t perLine = numbers.size() == 4 ? 2 : 3;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        lines += i == 0 ? "" : i % perLine == 0 ? "\n" : " ";
        lines += large ? fmt::format("{:6.5g}", numbers[i]) : fmt::format("{: .3f}", numbers[i]);
    }
    return lines;
}

std::optional<glm::dvec3> vectorOf(const Probe& probe, std::string_view name) {
    const Numbers* xyz = probe.find(name);
    if (xyz == nullptr || xyz->size() != 3) return std::nullopt;
    return glm::dvec3((*xyz)[0], (*xyz)[1], (*xyz)[2]);
}

void drawArrow(ImDrawList& list, glm::vec2 from, glm::vec2 to, ImU32 color, const char* name) {
    const float length = glm::distance(from, to);
    if (!std::isfinite(length)) return;
    const glm::vec2 along = (to - from) / std::max(length, 1.0f) * std::min(px(10), length);
    const glm::vec2 across = glm::vec2(-along.y, along.x) * 0.45f;
    list.AddLine(im(from), im(to - along), IM_COL32(0, 0, 0, 170), px(4));
    list.AddLine(im(from), im(to - along), color, px(2));
    list.AddTriangleFilled(im(to), im(to - along + across), im(to - along - across), color);
    const glm::vec2 at = to + along * 0.9f - vec(ImGui::CalcTextSize(name)) / 2.0f;
    list.AddText(im(at + 1.0f), IM_COL32_BLACK, name);
    list.AddText(im(at), color, name);
}

void drawRing(ImDrawList& list, glm::vec2 centre) {
    list.AddCircle(im(centre), px(5), IM_COL32_BLACK, 0, px(4));
    list.AddCircle(im(centre), px(5), IM_COL32_WHITE, 0, px(2));
}

}  // namespace

void ProbePanel::pin(glm::ivec2 pixel) {
    const bool same = pinned_ && glm::distance(glm::vec2(*pinned_), glm::vec2(pixel)) < px(8);
    pinned_ = same ? std::nullopt : std::optional(pixel);
}

void ProbePanel::drawFrames(const Workspace& workspace, const Viewport& viewport) const {
    struct Arrow {
        const char* reading;
        const char* name;
        ImU32 color;
    };
    constexpr std::array arrows{Arrow{"tangent_world", "T", IM_COL32(255, 95, 95, 255)},
                                Arrow{"bitangent_world", "B", IM_COL32(100, 230, 100, 255)},
                                Arrow{"normal_world", "N", IM_COL32(110, 160, 255, 255)},
                                Arrow{"mapped_normal_world", "n", IM_COL32(255, 255, 255, 255)},
                                Arrow{"light_world", "L", IM_COL32(255, 215, 90, 255)}};
    const Scene& scene = workspace.scene();
    const glm::dmat3 viewFromWorld = glm::transpose(viewOf(scene, workspace.stage()).worldFromView());
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const bool overlaid = scene.compare != Compare::SideBySide;
    const bool rightOfWipe = asked_->pixel.x >= workspace.settings(0).number("wipe") * scene.resolution.x;
    for (std::size_t i = 0; i < probes_.size(); ++i) {
        if (overlaid && probes_.size() > 1 && (i == 1) != rightOfWipe) continue;
        const glm::vec2 corner = viewport.paneCorner(scene, i);
        const glm::vec2 from = corner + glm::vec2(asked_->pixel) + 0.5f;
        list.PushClipRect(im(corner), im(corner + glm::vec2(paneRects(scene)[i].size)));
        for (const Arrow& arrow : arrows) {
            const auto direction = vectorOf(probes_[i], arrow.reading);
            if (!direction) continue;
            const glm::vec2 step = glm::dvec2(viewFromWorld * *direction) * glm::dvec2(1, -1);
            drawArrow(list, from, from + step * px(arrow.name[0] == 'n' ? 100 : 72), arrow.color, arrow.name);
        }
        drawRing(list, from);
        list.PopClipRect();
    }
}

void ProbePanel::drawValues(const Workspace& workspace) const {
    std::vector<std::string> names;
    for (const Probe& probe : probes_) {
        for (const Probe::Reading& reading : probe.readings) {
            if (std::ranges::count(names, reading.name) == 0) names.push_back(reading.name);
        }
    }
    if (names.empty()) return paragraph("No surface is at this pixel.", colors::faint);
    const float start = ImGui::GetCursorPosX();
    const float half = ImGui::GetContentRegionAvail().x / 2;
    const auto row = [&](const auto& cell) {
        for (std::size_t i = 0; i < probes_.size(); ++i) {
            if (i % 2 == 1) ImGui::SameLine(start + half);
            cell(i);
        }
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, px(2)));
    row([&](std::size_t i) { text(workspace.stage().panes[i].technique->title, colors::text, Font::Heading); });
    for (const std::string& name : names) {
        text(name, colors::faint);
        if (probes_.size() == 1) ImGui::SameLine(start + half);
        row([&](std::size_t i) {
            const Numbers* numbers = probes_[i].find(name);
            text(numbers == nullptr ? " -" : formatted(*numbers), colors::code, Font::Code);
        });
    }
    ImGui::PopStyleVar();
}

void ProbePanel::drawMap(const Workspace& workspace, Renderer& renderer) {
    const auto hasMap = [&](std::size_t pane, std::size_t material) {
        const auto& materials = workspace.stage().panes[pane].subject->materials;
        return material < materials.size() && materials[material].texture(Slot::Normal) != nullptr;
    };
    // The last pane with a map, since the first is often a plain reference.
    std::optional<std::size_t> pane;
    for (std::size_t i = 0; i < workspace.scene().shownPanes(); ++i) {
        if (workspace.stage().panes[i].subject->has(Slot::Normal)) pane = i;
    }
    if (!pane) return paragraph("No normal map is in use.", colors::faint);
    const Probe* probe = *pane < probes_.size() && probes_[*pane].hit ? &probes_[*pane] : nullptr;
    if (probe != nullptr && hasMap(*pane, probe->material)) material_ = probe->material;
    if (!hasMap(*pane, material_)) material_ = 0;
    while (!hasMap(*pane, material_)) ++material_;

    const Texture& texture = *workspace.stage().panes[*pane].subject->materials[material_].texture(Slot::Normal);
    const float side = std::floor(ImGui::GetContentRegionAvail().x);
    const MapView& view = renderer.mapView(workspace.scene(), workspace.stage(), *pane, material_, int(side));
    ImGui::Image(ImTextureID(std::uintptr_t{view.target.colorTexture()}), {side, side}, {0, 1}, {1, 0});
    const Numbers* texel = probe == nullptr || probe->material != material_ ? nullptr : probe->find("texel_position");
    if (texel != nullptr && texel->size() == 2) {
        glm::vec2 place = glm::vec2((*texel)[0], (*texel)[1]) / glm::vec2(texture.size);
        if (place != glm::clamp(place, view.corner, view.corner + view.side)) place = glm::fract(place);
        drawRing(*ImGui::GetWindowDrawList(), vec(ImGui::GetItemRectMin()) + (place - view.corner) / view.side * side);
    }
    paragraph(fmt::format("{}, {} x {}", texture.name, texture.size.x, texture.size.y), colors::faint);
}

void ProbePanel::draw(const Workspace& workspace, Renderer& renderer, const Viewport& viewport) {
    const Scene& scene = workspace.scene();
    const glm::ivec2 paneSize = paneRects(scene)[0].size;
    const glm::ivec2 pixel = pinned_ ? *pinned_ : viewport.hovered.value_or(asked_ ? asked_->pixel : paneSize / 2);
    const Question question{scene, workspace.generation(), glm::min(pixel, paneSize - 1)};
    // A draft means that frames are slow already.
    const bool canWait = viewport.showsDraft() && asked_ && asked_->generation == question.generation;
    if (question != asked_ && !canWait) {
        asked_ = question;
        probes_.clear();
        probes_ = renderer.probe(scene, workspace.stage(), question.pixel);
    }
    if (question == asked_) drawFrames(workspace, viewport);

    ImGui::AlignTextToFramePadding();
    text(fmt::format("Pixel {}, {}", question.pixel.x, question.pixel.y), colors::text, Font::Heading);
    ImGui::SameLine();
    if (!pinned_) {
        text("Click the picture to pin it", colors::faint);
    } else if (ImGui::Button("Unpin")) {
        pinned_.reset();
    }
    if (ImGui::CollapsingHeader("Normal map and UV layout")) drawMap(workspace, renderer);
    if (ImGui::CollapsingHeader("Values", ImGuiTreeNodeFlags_DefaultOpen)) drawValues(workspace);
}

}  // namespace tbn::ui
