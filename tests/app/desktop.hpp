#pragma once

#include <functional>
#include <optional>

#include "renderer/image/image.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {

/// Polls for up to two minutes, which only a failing test takes. Throws Error, naming `what`, after that.
void waitUntil(const std::string& what, const std::function<bool()>& done);

/// The real window on an X server of its own, driven with xdotool.
class Desktop {
public:
    explicit Desktop(int dotsPerInch = 96);

    /// Starts tbnlab in `folder`, and returns once it shows a model.
    void open(const std::vector<std::string>& arguments = {});
    /// Presses Ctrl+Q.
    Outcome quit();

    /// Runs xdotool with these words. The window's top left corner is the screen's.
    void act(const std::string& words) const;
    void click(glm::ivec2 point) const;
    void drag(glm::ivec2 from, glm::ivec2 to) const;
    /// Into the file dialog, which it waits for, and presses Enter.
    void answer(const std::string& name) const;

    /// Presses F12 and reads the new file.
    [[nodiscard]] Image screenshot();
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Outcome printed() const { return viewer_->printed(); }
    /// Runs a program on this desktop and returns what it printed.
    [[nodiscard]] std::string outputOf(const std::vector<std::string>& command) const;

    TempFolder folder;
    std::string window;

private:
    [[nodiscard]] std::vector<std::string> here(std::vector<std::string> command) const;

    Process server_;
    std::string display_;
    std::optional<Process> viewer_;
    int screenshots_ = 0;
};

}  // namespace tbn::test
