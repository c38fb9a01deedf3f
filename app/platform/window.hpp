#pragma once

#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "renderer/base/files.hpp"

struct GLFWwindow;

namespace tbn {

/// What the user did, as one frame sees it. A frame holds at most one press or release, so that a quick click or a
/// slow frame loses none.
struct Input {
    /// In GLFW's codes.
    struct Key {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int mods = 0;
    };

    /// In framebuffer pixels from the top left. Empty while it is outside the window.
    std::optional<glm::vec2> cursor;
    /// Left, right, middle.
    std::array<bool, 3> buttons{};
    /// Whether Ctrl was down at the last press of a button.
    bool control = false;
    float wheel = 0;
    std::optional<Key> key;
    std::u32string typed;
    std::vector<Path> dropped;
};

/// Cursors arrive in the window's units, which on Wayland and macOS are not the framebuffer's pixels.
[[nodiscard]] glm::vec2 framebufferFromWindow(glm::dvec2 cursor, glm::ivec2 windowSize, glm::ivec2 framebufferSize);

/// A window with a current OpenGL 4.5 context.
class Window {
public:
    /// The size is before the display's scale. Throws Error if there is no display or no such context.
    explicit Window(glm::ivec2 size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() = default;

    /// Sleeps until something happens or the time is up. Returns whether a frame is called for.
    [[nodiscard]] bool wait(double seconds);
    /// The oldest input that no frame has seen.
    [[nodiscard]] Input takeInput();
    void present();

    /// Zero while it is minimised.
    [[nodiscard]] glm::ivec2 framebufferSize() const;
    /// Framebuffer pixels for each nominal one.
    [[nodiscard]] float scale() const;
    void growFramebuffer(glm::ivec2 pixels);

    void setTitle(const std::string& title);
    void copyToClipboard(const std::string& text);
    void close();
    [[nodiscard]] bool closed() const;
    [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    [[nodiscard]] static Window& of(GLFWwindow* window);
    [[nodiscard]] glm::ivec2 windowSize() const;
    void listen();
    /// The input that is still being gathered.
    Input& latest();
    /// Leaves whatever happens next to a later frame.
    void endFrameHere();

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    std::deque<Input> inputs_{1};
    bool stirred_ = true;
    std::string title_ = "TBN Lab";
};

}  // namespace tbn
