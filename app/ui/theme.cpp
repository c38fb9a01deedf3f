#include "app/ui/theme.hpp"

#include <initializer_list>

namespace tbn {

void applyTheme(float scale) {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {4, 4};
    style.CellPadding = {4, 2};
    style.ScrollbarSize = 11;
    style.GrabMinSize = 8;
    style.WindowRounding = 8;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 4;
    style.PopupRounding = 6;
    style.DisabledAlpha = 0.45f;
    style.ScaleAllSizes(scale);

    const auto paint = [&](ImVec4 color, std::initializer_list<ImGuiCol> items) {
        for (const ImGuiCol item : items) style.Colors[item] = color;
    };
    paint(colors::text, {ImGuiCol_Text});
    paint(colors::faint, {ImGuiCol_TextDisabled});
    paint(colors::panel, {ImGuiCol_MenuBarBg});
    paint({0, 0, 0, 0}, {ImGuiCol_ScrollbarBg, ImGuiCol_Tab, ImGuiCol_ModalWindowDimBg});
    paint({0.115f, 0.123f, 0.145f, 1}, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint({0.155f, 0.167f, 0.197f, 1}, {ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_TableHeaderBg});
    paint({0.19f, 0.205f, 0.245f, 1}, {ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint({0.23f, 0.255f, 0.31f, 1}, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered,
                                      ImGuiCol_ButtonHovered, ImGuiCol_TabHovered});
    paint({0.19f, 0.33f, 0.54f, 1}, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive,
                                     ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram});
    paint({0.24f, 0.41f, 0.66f, 1}, {ImGuiCol_SliderGrab});
    paint(colors::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
    paint({1, 1, 1, 0.03f}, {ImGuiCol_TableRowBgAlt});
    ImGui::GetStyle() = style;
}

}  // namespace tbn
