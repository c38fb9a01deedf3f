#include "app/ui/widgets.hpp"

#include <array>
#include <cmath>

#include "app/ui/gui.hpp"
#include "renderer/base/text.hpp"

namespace tbn::ui {

float px(float nominal) {
    return std::round(nominal * Gui::current().scale());
}

void text(const std::string& words, ImVec4 color, Font font) {
    Gui::current().needLetters(words);
    Gui::current().pushFont(font);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(const std::string& words, ImVec4 color, Font font) {
    ImGui::PushTextWrapPos(0);
    text(words, color, font);
    ImGui::PopTextWrapPos();
}

void tooltip(const std::string& words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0f);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

std::string label(const std::string& words) {
    Gui::current().needLetters(words);
    return replaceAll(replaceAll(words, "##", "# #"), "##", "# #");
}

std::string titleOf(const std::string& name) {
    std::string title = replaceAll(replaceAll(name, "_", " "), ".", " ");
    title[0] = char(std::toupper(title[0]));
    return title == "Tbn" ? "TBN" : title.ends_with(" st") ? title.substr(0, title.size() - 2) + "tiling" : title;
}

void rowName(const std::string& name, float reserve) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(name, colors::faint);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + px(122)));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - reserve);
}

std::optional<std::size_t> choose(const char* id, const std::string& current, std::span<const std::string> options) {
    std::optional<std::size_t> picked;
    if (!ImGui::BeginCombo(id, label(current).c_str(), ImGuiComboFlags_HeightLarge)) return picked;
    for (std::size_t i = 0; i < options.size(); ++i) {
        ImGui::PushID(int(i));
        if (ImGui::Selectable(label(options[i]).c_str(), options[i] == current)) picked = i;
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return picked;
}

std::optional<std::size_t> segments(std::size_t current, std::span<const std::string> options) {
    const float gap = px(3);
    float spare = ImGui::GetContentRegionAvail().x + gap;
    for (const std::string& option : options) spare -= ImGui::CalcTextSize(option.c_str()).x + gap;
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        const ImVec4 lit = ImGui::GetStyleColorVec4(ImGuiCol_ButtonActive);
        ImGui::PushStyleColor(ImGuiCol_Button, i == current ? lit : ImGui::GetStyleColorVec4(ImGuiCol_FrameBg));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                              i == current ? lit : ImGui::GetStyleColorVec4(ImGuiCol_ButtonHovered));
        const float width = ImGui::CalcTextSize(options[i].c_str()).x + std::floor(spare / float(options.size()));
        if (ImGui::Button(options[i].c_str(), {width, 0})) picked = i;
        ImGui::PopStyleColor(2);
    }
    return picked;
}

bool wideButton(const std::string& words) {
    return ImGui::Button(label(words).c_str(), {ImGui::GetContentRegionAvail().x, 0});
}

bool inputText(const char* id, std::string& words) {
    Gui::current().needLetters(words);
    std::array<char, 4096> buffer{};
    words.copy(buffer.data(), buffer.size() - 1);
    const bool entered = ImGui::InputText(id, buffer.data(), buffer.size(),
                                          ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    words = buffer.data();
    return entered;
}

void progressBar(Progress& progress, float width) {
    const Progress::Status status = progress.status();
    ImGui::PushID(&progress);
    if (ImGui::Button("Cancel")) progress.cancel();
    ImGui::PopID();
    ImGui::SameLine();
    const float rest = width - ImGui::GetItemRectSize().x - ImGui::GetStyle().ItemSpacing.x;
    ImGui::ProgressBar(status.fraction, {rest, 0}, label(progress.cancelled() ? "Stopping" : status.stage).c_str());
}

void beginPanel(const char* id, glm::vec2 corner, glm::vec2 size, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(im(corner));
    ImGui::SetNextWindowSize(im(size));
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

}  // namespace tbn::ui
