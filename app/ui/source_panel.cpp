#include "app/ui/source_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/ui/widgets.hpp"
#include "renderer/base/text.hpp"

namespace tbn::ui {
namespace {

void drawLine(int number, const std::string& line) {
    const std::size_t comment = std::min(line.find("//"), line.size());
    text(fmt::format("{:3} ", number), {0.36f, 0.38f, 0.44f, 1}, Font::Code);
    ImGui::SameLine();
    const bool isMark = trim(line).starts_with("PROBE") || trim(line).starts_with("probe_");
    text(line.substr(0, comment),
         isMark                  ? colors::faint
         : line.starts_with('#') ? colors::code
                                 : colors::text,
         Font::Code);
    ImGui::SameLine();
    text(line.substr(comment), line.compare(comment, 3, "//@") == 0 ? colors::warning : colors::good, Font::Code);
}

void offerCopy(Workspace& workspace, FileDialog& dialog, std::size_t pane) {
    const Technique& technique = *workspace.stage().panes[pane].technique;
    if (!isBuiltin(technique.path))
        return paragraph("Saving " + technique.path.string() + " reloads it.", colors::faint);
    if (wideButton("Save a copy and run that...")) {
        dialog.save("Save a copy of the technique", "my-" + technique.name + ".glsl",
                    [&workspace, pane, source = technique.path](const Path& file) {
                        writeText(file, readText(source));
                        workspace.editPane(pane, [file](Pane& edited) { edited.technique = file.string(); });
                    });
    }
    tooltip("Edit the copy in any editor. The picture follows each time you save.");
}

}  // namespace

void SourcePanel::draw(Workspace& workspace, FileDialog& dialog) {
    const std::size_t panes = workspace.scene().shownPanes();
    pane_ = std::min(pane_, panes - 1);
    std::vector<std::string> titles;
    for (std::size_t i = 0; i < panes; ++i) {
        titles.push_back(fmt::format("{}. {}", i + 1, label(workspace.stage().panes[i].technique->title)));
    }
    if (panes > 1) pane_ = segments(pane_, titles).value_or(pane_);

    const Technique& technique = *workspace.stage().panes[pane_].technique;
    std::vector<Path> files = technique.program.files;
    std::ranges::rotate(files, std::ranges::find(files, technique.path.lexically_normal()));
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const Path& file : files) names.push_back((file.parent_path().filename() / file.filename()).string());
    auto current = std::size_t(std::ranges::find(files, file_) - files.begin()) % files.size();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x / 2);
    current = choose("##file", names[current], names).value_or(current);
    file_ = files[current];
    ImGui::SameLine();
    offerCopy(workspace, dialog, pane_);

    if (const std::pair wanted(file_, workspace.generation()); wanted != read_) {
        read_ = wanted;
        const std::string source = isFile(file_) ? readText(file_) : "";
        const std::vector<std::string_view> lines = split(source, '\n');
        lines_.assign(lines.begin(), lines.end());
    }
    ImGui::BeginChild("lines", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, px(1)));
    for (std::size_t i = 0; i < lines_.size(); ++i) drawLine(int(i + 1), lines_[i]);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace tbn::ui
