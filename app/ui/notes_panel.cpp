#include "app/ui/notes_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/ui/parameter_row.hpp"
#include "app/ui/widgets.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn::ui {
namespace {

/// Wrapped text with a button at its right, unless that has no words. Returns whether it was pressed.
bool noteRow(const std::string& words, ImVec4 color, const std::string& button) {
    const float buttonWidth = ImGui::CalcTextSize(button.c_str()).x + px(16);
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    ImGui::PushTextWrapPos(right - buttonWidth - px(8));
    text(words, color);
    ImGui::PopTextWrapPos();
    if (button.empty()) return false;
    ImGui::SameLine(right - buttonWidth);
    ImGui::PushID(words.c_str());
    const bool pressed = ImGui::Button(button.c_str());
    ImGui::PopID();
    return pressed;
}

void lessonButtons(Workspace& workspace, const Lesson& lesson) {
    const std::vector<std::string>& titles = lessonTitles();
    static const std::vector<std::string> actions{"Previous", "Next", "Close"};
    const auto picked = segments(actions.size(), actions);
    if (picked == 2) {
        workspace.edit([](Scene& scene) { scene.lesson.reset(); });
    } else if (picked) {
        const std::size_t current = std::ranges::find(titles, lesson.title) - titles.begin();
        workspace.show(
            lessonScene(catalog().lessons[(current + (picked == 1 ? 1 : titles.size() - 1)) % titles.size()]));
    }
}

void lessonPanel(Workspace& workspace, const Lesson& lesson) {
    if (!ImGui::BeginTable("lesson", 2)) return;
    ImGui::TableSetupColumn("words", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("try", ImGuiTableColumnFlags_WidthFixed, px(330));
    ImGui::TableNextColumn();
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(16));
    text(lesson.title, colors::text, Font::Heading);
    text(lesson.text);
    text(lesson.formula, colors::code, Font::Code);
    ImGui::PopTextWrapPos();
    ImGui::TableNextColumn();
    lessonButtons(workspace, lesson);
    text("Try this", colors::text, Font::Heading);
    parameterRow(workspace, lesson.tryParameter);
    paragraph(lesson.tryText, colors::faint);
    ImGui::EndTable();
}

}  // namespace

bool hasNotes(const Workspace& workspace, const Messages& messages) {
    return !messages.error.empty() || !workspace.stage().notices().empty() ||
           (workspace.ready() && workspace.scene().lesson);
}

void notesPanel(Workspace& workspace, Messages& messages) {
    if (!messages.error.empty() && noteRow(messages.error, colors::error, "Dismiss")) messages.error.clear();
    if (workspace.ready() && workspace.scene().lesson) lessonPanel(workspace, *workspace.scene().lesson);
    for (const Notice& notice : workspace.stage().notices()) {
        if (noteRow(notice.text, colors::warning, notice.offer)) workspace.setValues(notice.offeredValues);
    }
}

}  // namespace tbn::ui
