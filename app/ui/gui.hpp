#pragma once

#include <set>
#include <string>

#include <imgui.h>

#include "app/platform/window.hpp"
#include "renderer/draw/fonts.hpp"

namespace tbn {

/// Dear ImGui on the window, working in framebuffer pixels. The differences between its versions are all in here.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void beginFrame(const Input& input);
    /// Draws the panels over the window's framebuffer.
    static void endFrame();

    /// The one that exists.
    [[nodiscard]] static Gui& current();

    [[nodiscard]] float scale() const { return scale_; }
    void pushFont(Font font) const;
    /// Makes sure that the fonts have the text's letters from the next frame on. Loading them all would be slow.
    void needLetters(const std::string& text);
    [[nodiscard]] bool awaitsLetters() const { return lettersAdded_; }

private:
    void loadFonts();
    void feed(const Input& input);

    Window& window_;
    float scale_ = 0;
    std::array<ImFont*, 3> fonts_{};
    std::set<ImWchar> letters_;
    std::vector<ImWchar> ranges_;
    bool lettersAdded_ = false;
};

}  // namespace tbn
