#include "app/platform/window.hpp"

#include <utility>

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include "renderer/base/error.hpp"
#include "renderer/gl/driver.hpp"

namespace tbn {
namespace {

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description == nullptr ? "no reason was given" : description;
}

/// What outlasts a frame.
Input heldState(const Input& input) {
    return {input.cursor, input.buttons, input.control};
}

}  // namespace

glm::vec2 framebufferFromWindow(glm::dvec2 cursor, glm::ivec2 windowSize, glm::ivec2 framebufferSize) {
    return cursor * glm::dvec2(framebufferSize) / glm::dvec2(glm::max(windowSize, 1));
}

Window::Library::Library() {
    if (glfwInit() == GLFW_TRUE) return;
    throw Error("No window can be opened ({}). `tbnlab render --output view.png` needs no display.", lastError());
}

Window::Library::~Library() {
    glfwTerminate();
}

Window::Window(glm::ivec2 size) : window_(nullptr, glfwDestroyWindow) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    // Panes bring their own depth.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "tbnlab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tbnlab");
    window_.reset(glfwCreateWindow(size.x, size.y, title_.c_str(), nullptr, nullptr));
    if (!window_) {
        throw Error("The graphics driver gave no OpenGL 4.5 window ({}). Update it, or set LIBGL_ALWAYS_SOFTWARE=1.",
                    lastError());
    }
    glfwSetWindowSizeLimits(handle(), 480, 320, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle());
    gl::start(glfwGetProcAddress);
    glfwSwapInterval(1);
    listen();
}

Window& Window::of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

Input& Window::latest() {
    stirred_ = true;
    return inputs_.back();
}

void Window::endFrameHere() {
    inputs_.push_back(heldState(inputs_.back()));
}

void Window::listen() {
    glfwSetWindowUserPointer(handle(), this);
    glfwSetCursorPosCallback(handle(), [](GLFWwindow* window, double x, double y) {
        Window& self = of(window);
        self.latest().cursor = framebufferFromWindow({x, y}, self.windowSize(), self.framebufferSize());
    });
    glfwSetCursorEnterCallback(handle(), [](GLFWwindow* window, int entered) {
        Input& input = of(window).latest();
        if (entered == GLFW_FALSE && input.buttons == decltype(input.buttons){}) input.cursor.reset();
    });
    glfwSetMouseButtonCallback(handle(), [](GLFWwindow* window, int button, int action, int mods) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        Window& self = of(window);
        // ImGui tells what is under the cursor, and what a drag has done, from the frame before.
        self.endFrameHere();
        self.latest().buttons[button] = action == GLFW_PRESS;
        self.latest().control = (mods & GLFW_MOD_CONTROL) != 0;
        self.endFrameHere();
    });
    glfwSetScrollCallback(handle(),
                          [](GLFWwindow* window, double, double y) { of(window).latest().wheel += float(y); });
    glfwSetKeyCallback(handle(), [](GLFWwindow* window, int key, int scancode, int action, int mods) {
        Window& self = of(window);
        // A held key must not queue up frames faster than they are drawn.
        if (key == GLFW_KEY_UNKNOWN || (action == GLFW_REPEAT && self.inputs_.size() > 1)) return;
        self.latest().key = {key, scancode, action, mods};
        self.endFrameHere();
    });
    glfwSetCharCallback(handle(),
                        [](GLFWwindow* window, unsigned letter) { of(window).latest().typed += char32_t(letter); });
    glfwSetDropCallback(handle(), [](GLFWwindow* window, int count, const char** paths) {
        of(window).latest().dropped.assign(paths, paths + count);
    });
    glfwSetWindowRefreshCallback(handle(), [](GLFWwindow* window) { of(window).stirred_ = true; });
    glfwSetFramebufferSizeCallback(handle(), [](GLFWwindow* window, int, int) { of(window).stirred_ = true; });
    glfwSetWindowIconifyCallback(handle(), [](GLFWwindow* window, int) { of(window).stirred_ = true; });
    glfwSetWindowContentScaleCallback(handle(), [](GLFWwindow* window, float, float) { of(window).stirred_ = true; });
}

bool Window::wait(double seconds) {
    if (seconds > 0 && inputs_.size() == 1) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(stirred_, false) || inputs_.size() > 1;
}

Input Window::takeInput() {
    if (inputs_.size() == 1) endFrameHere();
    Input input = std::move(inputs_.front());
    inputs_.pop_front();
    return input;
}

void Window::present() {
    glfwSwapBuffers(handle());
}

glm::ivec2 Window::windowSize() const {
    glm::ivec2 size(0);
    glfwGetWindowSize(handle(), &size.x, &size.y);
    return size;
}

glm::ivec2 Window::framebufferSize() const {
    glm::ivec2 size(0);
    if (glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_FALSE) glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return glm::clamp(scale, 0.5f, 4.0f);
}

void Window::growFramebuffer(glm::ivec2 pixels) {
    const glm::dvec2 now = glm::max(framebufferSize(), 1);
    const glm::ivec2 size = glm::round(glm::dvec2(windowSize()) * (now + glm::dvec2(pixels)) / now);
    glfwSetWindowSize(handle(), size.x, size.y);
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle(), title.c_str());
}

void Window::copyToClipboard(const std::string& text) {
    glfwSetClipboardString(handle(), text.c_str());
}

void Window::close() {
    glfwSetWindowShouldClose(handle(), GLFW_TRUE);
}

bool Window::closed() const {
    return glfwWindowShouldClose(handle()) == GLFW_TRUE;
}

}  // namespace tbn
