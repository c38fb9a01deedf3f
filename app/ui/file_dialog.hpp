#pragma once

#include <functional>
#include <set>

#include "app/ui/messages.hpp"
#include "renderer/base/files.hpp"

namespace tbn::ui {

/// Chooses files to open, or a name to save under. Debian packages no library for the desktop's own dialog.
class FileDialog {
public:
    /// Lists only what `wanted` accepts. Several files can be chosen with Ctrl.
    void open(const std::string& title, std::function<bool(const Path&)> wanted,
              std::function<void(const std::vector<Path>&)> then);
    /// Keeps the suggestion's extension, and asks before replacing a file.
    void save(const std::string& title, const Path& suggestion, const std::function<void(const Path&)>& then);

    /// What `then` throws becomes a message.
    void draw(Messages& messages);
    void cancel() { then_ = nullptr; }
    [[nodiscard]] bool isOpen() const { return then_ != nullptr; }

private:
    struct Entry {
        std::string name;
        bool folder = false;
    };

    void enter(const Path& folder);
    /// Returns whether a file was double-clicked.
    bool drawEntries();
    [[nodiscard]] std::vector<Path> accept();

    std::string title_;
    std::function<bool(const Path&)> wanted_;
    std::function<void(const std::vector<Path>&)> then_;
    /// Empty when opening.
    std::string savedExtension_;
    Path folder_;
    std::vector<Entry> entries_;
    std::set<std::string> selected_;
    std::string name_;
    /// The existing file that the user has been asked about.
    Path toReplace_;
    std::string complaint_;
    bool focusName_ = false;
};

}  // namespace tbn::ui
