#include "app/ui/parameter_row.hpp"

#include <algorithm>
#include <numbers>

#include <fmt/core.h>

#include "app/ui/widgets.hpp"
#include "renderer/content/idle.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn::ui {
namespace {

using Kind = Parameter::Kind;

bool editColor(Numbers& rgb) {
    const float swatch = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = ImGui::CalcItemWidth();
    glm::vec3 color(rgb[0], rgb[1], rgb[2]);
    const bool picked = ImGui::ColorEdit3("##pick", &color.x,
                                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_HDR |
                                              ImGuiColorEditFlags_Float | ImGuiColorEditFlags_NoTooltip);
    if (picked) rgb = {color.r, color.g, color.b};
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    ImGui::SetNextItemWidth(width - swatch);
    const double black = 0;
    const double brightest = 1000;
    return ImGui::DragScalarN("##rgb", ImGuiDataType_Double, rgb.data(), 3, 0.005f, &black, &brightest, "%.2f") ||
           picked;
}

bool editNumbers(const Parameter& parameter, Numbers& numbers) {
    const int count = int(numbers.size());
    const bool whole = parameter.kind == Kind::Integer;
    const char* format = whole ? "%.0f" : count == 4 ? "%.3g" : "%.2f";
    if (const auto& range = parameter.range) {
        const ImGuiSliderFlags flags =
            ImGuiSliderFlags_AlwaysClamp | (parameter.logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
        return ImGui::SliderScalarN("##value", ImGuiDataType_Double, numbers.data(), count, &range->min, &range->max,
                                    format, flags);
    }
    const float speed = whole || parameter.name.ends_with("rotation") ? 0.5f : 0.01f;
    return ImGui::DragScalarN("##value", ImGuiDataType_Double, numbers.data(), count, speed, nullptr, nullptr, format);
}

std::optional<Value> control(const Parameter& parameter, Value value) {
    bool changed = false;
    if (parameter.kind == Kind::Toggle) {
        changed = ImGui::Checkbox("##value", &std::get<bool>(value));
    } else if (parameter.kind == Kind::Choice) {
        const auto picked = choose("##value", std::get<std::string>(value), parameter.choices);
        if (picked) return parameter.choices[*picked];
    } else {
        auto& numbers = std::get<Numbers>(value);
        changed = parameter.kind == Kind::Color ? editColor(numbers) : editNumbers(parameter, numbers);
    }
    return changed && parameter.accepts(value) ? std::optional(value) : std::nullopt;
}

enum class Icon { Reset, Linked, Unlinked };

bool iconButton(Icon icon, bool lit, const std::string& help) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(icon == Icon::Reset ? 18 : 37));
    const bool pressed =
        ImGui::InvisibleButton(icon == Icon::Reset ? "reset" : "link", {px(18), ImGui::GetFrameHeight()});
    const ImVec4 resting = lit ? colors::accent : ImVec4(0.33f, 0.35f, 0.4f, 1);
    const ImU32 ink = ImGui::GetColorU32(ImGui::IsItemHovered() ? colors::text : resting);
    const glm::vec2 centre = (vec(ImGui::GetItemRectMin()) + vec(ImGui::GetItemRectMax())) / 2.0f;
    const float unit = px(10) / 10;
    const auto at = [&](float x, float y) { return im(centre + glm::vec2(x, y) * unit); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (icon == Icon::Reset) {
        list.PathArcTo(at(0, 0), 5 * unit, -0.75f * std::numbers::pi_v<float>, 0.85f * std::numbers::pi_v<float>);
        list.PathStroke(ink, 0, 1.5f * unit);
        list.AddTriangleFilled(at(-6, -6.5f), at(-1, -1.5f), at(-6, -1.5f), ink);
    } else {
        const float apart = icon == Icon::Linked ? 2.5f : 4.5f;
        for (const float x : {-apart, apart}) list.AddCircle(at(x, 0), 3.5f * unit, ink, 0, 1.4f * unit);
    }
    tooltip(help);
    return pressed;
}

/// One parameter as the shown panes have it.
struct Uses {
    struct Use {
        std::size_t pane = 0;
        const Parameter* parameter = nullptr;
        Value value;
        std::string whyIdle;
    };
    std::vector<Use> panes;
    bool unlinked = false;

    Uses(const Workspace& workspace, const std::string& name) {
        const Scene& scene = workspace.scene();
        for (std::size_t i = 0; i < scene.shownPanes(); ++i) {
            const Parameter* parameter = workspace.stage().panes[i].technique->find(name);
            if (parameter == nullptr) continue;
            panes.push_back({i, parameter, valueOf(scene, scene.panes[i], *parameter),
                             whyIdle(scene, workspace.stage(), i, *parameter)});
            unlinked |= scene.panes[i].values.contains(name);
        }
        // Two rows of panes are set by column.
        const auto inUse = [](const Use& use) { return use.whyIdle.empty(); };
        std::ranges::stable_partition(panes, inUse);
    }

    [[nodiscard]] const Use* inColumn(std::size_t column) const {
        const auto found = std::ranges::find(panes, column, [](const Use& use) { return use.pane % 2; });
        return found == panes.end() ? nullptr : &*found;
    }
};

void setInColumn(Scene& scene, std::size_t column, const std::string& name, const Value& value) {
    for (std::size_t i = column; i < scene.panes.size(); i += 2) scene.panes[i].values[name] = value;
}

void apply(Workspace& workspace, const Parameter& parameter, std::optional<std::size_t> column, const Value& value) {
    // Otherwise the camera would frame the model anew, and hide the change.
    if (parameter.group == Parameter::Group::Model)
        workspace.look(viewOf(workspace.scene(), workspace.stage()).camera());
    if (!column) return workspace.setValues({{parameter.name, value}});
    workspace.edit([column, name = parameter.name, value](Scene& scene) { setInColumn(scene, *column, name, value); });
}

void linkButton(Workspace& workspace, const Uses& uses) {
    const Uses::Use* left = uses.inColumn(0);
    const Uses::Use* right = uses.inColumn(1);
    if (left == nullptr || right == nullptr || left->parameter->group == Parameter::Group::Picture) return;
    if (uses.unlinked) {
        if (iconButton(Icon::Unlinked, true, "Link the panes again"))
            apply(workspace, *left->parameter, {}, left->value);
    } else if (iconButton(Icon::Linked, false, "Unlink: give each pane its own value")) {
        apply(workspace, *left->parameter, 0, left->value);
        apply(workspace, *right->parameter, 1, right->value);
    }
}

/// Returns whether the value was changed.
bool drawRow(Workspace& workspace, const Uses& uses, const Uses::Use& use, std::optional<std::size_t> column,
             bool alwaysEnabled) {
    const Parameter& parameter = *use.parameter;
    const char* side = !column ? "" : column == 0 ? "left." : "right.";
    const std::string help = fmt::format("{}\n--set {}{}={}{}{}", parameter.help, side, parameter.name,
                                         spell(use.value), use.whyIdle.empty() ? "" : "\n\n", use.whyIdle);
    ImGui::PushID(parameter.name.c_str());
    ImGui::PushID(int(column.value_or(0)));
    rowName(column == 1 ? "     right pane" : titleOf(parameter.name), px(41));
    ImGui::BeginDisabled(!use.whyIdle.empty() && !alwaysEnabled);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, use.whyIdle.empty() ? 1.0f : 0.5f);
    const float width = ImGui::CalcItemWidth();
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(width);
    std::optional<Value> value = control(parameter, use.value);
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    ImGui::EndDisabled();
    tooltip(help);
    const bool changed = value.has_value();
    if (column != 1) linkButton(workspace, uses);
    if (iconButton(Icon::Reset, use.value != parameter.initial, "Reset to " + spell(parameter.initial))) {
        value = parameter.initial;
    }
    if (value) apply(workspace, parameter, column, *value);
    ImGui::PopID();
    ImGui::PopID();
    return changed;
}

bool drawRows(Workspace& workspace, const Uses& uses, bool alwaysEnabled) {
    const Uses::Use* left = uses.inColumn(0);
    const Uses::Use* right = uses.inColumn(1);
    if (!uses.unlinked || left == nullptr || right == nullptr) {
        return drawRow(workspace, uses, uses.panes.front(), {}, alwaysEnabled);
    }
    const bool changed = drawRow(workspace, uses, *left, 0, alwaysEnabled);
    return drawRow(workspace, uses, *right, 1, alwaysEnabled) || changed;
}

}  // namespace

void parameterRow(Workspace& workspace, const std::string& name) {
    const Uses uses(workspace, name);
    if (!uses.panes.empty()) drawRows(workspace, uses, false);
}

void keySliderRow(Workspace& workspace, const std::string& name) {
    Uses uses(workspace, name);
    if (uses.panes.empty()) {
        const auto technique = builtinWith(name);
        const Parameter& parameter = *technique->find(name);
        uses.panes.push_back({0, &parameter, valueOf(workspace.scene(), {}, parameter),
                              fmt::format("Moving this switches to {}.", technique->title)});
    }
    if (drawRows(workspace, uses, true) && !uses.panes.front().whyIdle.empty()) {
        workspace.edit([name](Scene& scene) { bringIntoEffect(scene, name); });
    }
}

}  // namespace tbn::ui
