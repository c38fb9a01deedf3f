#include "app/ui/file_dialog.hpp"

#include <algorithm>
#include <utility>

#include <glm/common.hpp>

#include "app/ui/widgets.hpp"
#include "renderer/base/text.hpp"

namespace tbn::ui {

void FileDialog::open(const std::string& title, std::function<bool(const Path&)> wanted,
                      std::function<void(const std::vector<Path>&)> then) {
    title_ = title;
    wanted_ = std::move(wanted);
    then_ = std::move(then);
    savedExtension_.clear();
    enter(folder_.empty() ? "." : folder_);
}

void FileDialog::save(const std::string& title, const Path& suggestion, const std::function<void(const Path&)>& then) {
    if (suggestion.has_parent_path() && !isBuiltin(suggestion)) folder_ = suggestion.parent_path();
    const std::string extension = extensionOf(suggestion);
    open(
        title, [extension](const Path& file) { return extensionOf(file) == extension; },
        [then](const std::vector<Path>& files) { then(files.front()); });
    savedExtension_ = extension;
    name_ = suggestion.filename().string();
}

void FileDialog::enter(const Path& folder) {
    std::error_code ignored;
    folder_ = std::filesystem::weakly_canonical(std::filesystem::absolute(folder, ignored), ignored);
    entries_ = {{"..", true}};
    for (const Path& path : listFolder(folder_)) {
        const Entry entry{path.filename().string(), isFolder(path)};
        if (!entry.name.starts_with('.') && (entry.folder || wanted_(path))) entries_.push_back(entry);
    }
    std::ranges::sort(entries_.begin() + 1, entries_.end(), {},
                      [](const Entry& entry) { return std::pair(!entry.folder, lowercase(entry.name)); });
    selected_.clear();
    complaint_.clear();
    toReplace_.clear();
    if (savedExtension_.empty()) name_.clear();
    focusName_ = true;
}

bool FileDialog::drawEntries() {
    bool chosen = false;
    std::optional<Path> entered;
    for (const Entry& entry : entries_) {
        ImGui::PushID(&entry);
        ImGui::PushStyleColor(ImGuiCol_Text, entry.folder ? colors::code : colors::text);
        const bool clicked =
            ImGui::Selectable(label(entry.name + (entry.folder ? "/" : "")).c_str(), selected_.contains(entry.name),
                              ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups);
        ImGui::PopStyleColor();
        ImGui::PopID();
        if (!clicked) continue;
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (entry.folder) {
            // The second click of a double one would fall on something in the new folder.
            if (!twice) entered = folder_ / entry.name;
            continue;
        }
        chosen = twice && selected_.contains(entry.name);
        if (!ImGui::GetIO().KeyCtrl || !savedExtension_.empty()) selected_.clear();
        if (!selected_.insert(entry.name).second) selected_.erase(entry.name);
        name_ = selected_.size() == 1 ? *selected_.begin() : "";
    }
    if (entered) enter(*entered);
    return chosen;
}

std::vector<Path> FileDialog::accept() {
    focusName_ = true;
    std::vector<Path> files;
    if (name_.empty()) {
        for (const std::string& name : selected_) files.push_back(folder_ / name);
        return files;
    }
    Path file = folder_ / std::string(trim(name_));
    if (isFolder(file)) {
        name_.clear();
        enter(file);
    } else if (savedExtension_.empty()) {
        if (isFile(file)) return {file};
        complaint_ = "There is no such file.";
    } else {
        if (extensionOf(file) != savedExtension_) file += savedExtension_;
        if (!isFile(file) || file == toReplace_) return {file};
        toReplace_ = file;
        complaint_ = file.filename().string() + " exists. Save again to replace it.";
    }
    return {};
}

void FileDialog::draw(Messages& messages) {
    if (isOpen() && !ImGui::IsPopupOpen("files")) ImGui::OpenPopup("files");
    const glm::vec2 display = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(im(display / 2.0f), ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize(im(glm::min(glm::vec2(px(680), px(500)), display - px(24))));
    if (!ImGui::BeginPopupModal("files", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return;

    text(title_, colors::text, Font::Heading);
    paragraph(folder_.string(), colors::faint);
    ImGui::BeginChild("entries", {0, -2 * ImGui::GetFrameHeightWithSpacing()}, 1);
    bool accepted = drawEntries();
    ImGui::EndChild();
    rowName("Name or path");
    if (std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
    accepted |= inputText("##name", name_);
    accepted |= ImGui::Button(savedExtension_.empty() ? "Open" : "Save", {px(90), 0});
    ImGui::SameLine();
    if (ImGui::Button("Cancel", {px(90), 0})) cancel();
    std::vector<Path> files = accepted ? accept() : std::vector<Path>{};
    if (savedExtension_.empty() && wanted_(folder_)) {
        ImGui::SameLine();
        if (ImGui::Button("This folder is a sky")) files = {folder_};
        tooltip("Six faces, named posx, negx, posy, negy, posz and negz");
    }
    ImGui::SameLine();
    text(complaint_, colors::warning);

    if (!files.empty() && isOpen()) {
        folder_ = files.front().parent_path();
        messages.attempt([&] { std::exchange(then_, nullptr)(files); });
    }
    if (!isOpen()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace tbn::ui
