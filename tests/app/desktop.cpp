#include "tests/app/desktop.hpp"

#include <chrono>
#include <thread>

#include "renderer/base/text.hpp"
#include "renderer/image/codecs.hpp"

namespace tbn::test {

using namespace std::chrono_literals;

void waitUntil(const std::string& what, const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + 2min;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) throw Error("Waited in vain for {}.", what);
        std::this_thread::sleep_for(20ms);
    }
}

Desktop::Desktop(int dotsPerInch)
    : server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "2600x1500x24"}) {
    waitUntil("Xvfb", [&] { return server_.printed().out.ends_with('\n'); });
    display_ = trim(server_.printed().out);
    Process(here({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
                  fmt::format("Xft.dpi: {}", dotsPerInch)}))
        .wait();
}

std::vector<std::string> Desktop::here(std::vector<std::string> command) const {
    command.insert(command.begin(), {"env", "-u", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE=x11", "LC_ALL=C.UTF-8",
                                     "DISPLAY=:" + display_, "XDG_CONFIG_HOME=" + (folder / "config").string()});
    return command;
}

std::string Desktop::outputOf(const std::vector<std::string>& command) const {
    return std::string(trim(Process(here(command)).wait().out));
}

void Desktop::open(const std::vector<std::string>& arguments) {
    // GLFW unloads the driver at the end, whose globals then pass for leaks.
    std::vector<std::string> command = here({"ASAN_OPTIONS=detect_leaks=0", programPath()});
    command.insert(command.end(), arguments.begin(), arguments.end());
    viewer_.emplace(command, folder.path());
    waitUntil("a model in the window", [&] {
        window = outputOf({"xdotool", "search", "--name", "^TBN Lab - "});
        return !window.empty();
    });
    act(fmt::format("windowmove {0} 0 0 windowfocus --sync {0}", window));
}

Outcome Desktop::quit() {
    act("key ctrl+q");
    return viewer_->wait();
}

void Desktop::act(const std::string& words) const {
    std::vector<std::string> command = here({"xdotool"});
    for (const std::string_view word : split(words, ' ')) command.emplace_back(word);
    if (const Outcome outcome = run(command); outcome.status != 0) throw Error("xdotool {}: {}", words, outcome.err);
}

void Desktop::click(glm::ivec2 point) const {
    act(fmt::format("mousemove {} {} click 1", point.x, point.y));
}

void Desktop::drag(glm::ivec2 from, glm::ivec2 to) const {
    act(fmt::format("mousemove {} {} mousedown 1 mousemove {} {} mouseup 1", from.x, from.y, to.x, to.y));
}

void Desktop::answer(const std::string& name) const {
    // Each press and each release takes a frame, and the dialog takes three to focus its field.
    act("key shift shift shift type " + name);
    act("key Return");
}

Image Desktop::screenshot() {
    const Path file = folder / fmt::format("tbnlab-{:03}.png", ++screenshots_);
    act("key F12");
    waitUntil(file, [&] { return isFile(file); });
    return readImage(file);
}

std::string Desktop::title() const {
    return outputOf({"xdotool", "getwindowname", window});
}

}  // namespace tbn::test
