#include "app/ui/notes_panel.hpp"

#include <algorithm>

#include "app/ui/parameter_row.hpp"
#include "app/ui/widgets.hpp"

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

void lessonPanel(Workspace& workspace, const Lesson& lesson) {
    const bool wide = ImGui::GetContentRegionAvail().x > px(700);
    if (!ImGui::BeginTable("lesson", wide ? 2 : 1)) return;
    ImGui::TableSetupColumn("words", ImGuiTableColumnFlags_WidthStretch);
    if (wide) ImGui::TableSetupColumn("try", ImGuiTableColumnFlags_WidthFixed, px(330));
    ImGui::TableNextColumn();
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(16));
    text(lesson.title, colors::text, Font::Heading);
    text(lesson.text);
    text(lesson.formula, colors::code, Font::Code);
    ImGui::PopTextWrapPos();
    ImGui::TableNextColumn();
    text("Try this", colors::text, Font::Heading);
    parameterRow(workspace, lesson.tryParameter);
    paragraph(lesson.tryText, colors::faint);
    ImGui::EndTable();
}

/// One with an offer says how the picture is to be read, and so cannot be hidden.
std::vector<Notice> noticesToShow(const Workspace& workspace, const Messages& messages) {
    std::vector<Notice> notices = workspace.stage().notices();
    std::erase_if(notices, [&](const Notice& n) { return n.offer.empty() && messages.hidden.contains(n.text); });
    return notices;
}

}  // namespace

bool hasNotes(const Workspace& workspace, const Messages& messages) {
    return !messages.error.empty() || !noticesToShow(workspace, messages).empty() ||
           (workspace.ready() && workspace.scene().lesson);
}

void notesPanel(Workspace& workspace, Messages& messages) {
    if (!messages.error.empty() && noteRow(messages.error, colors::error, "Dismiss")) messages.error.clear();
    if (workspace.ready() && workspace.scene().lesson) lessonPanel(workspace, *workspace.scene().lesson);
    const std::vector<Notice> notices = noticesToShow(workspace, messages);
    for (const Notice& notice : notices) {
        if (!notice.offer.empty()) {
            if (noteRow(notice.text, colors::warning, notice.offer)) workspace.setValues(notice.offeredValues);
        } else if (noteRow(notice.text, colors::warning, notices.size() == 1 ? "Hide" : "Hide all")) {
            for (const Notice& hidden : notices) messages.hidden.insert(hidden.text);
        }
    }
}

}  // namespace tbn::ui
