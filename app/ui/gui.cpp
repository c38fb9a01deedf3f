#include "app/ui/gui.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/ui/theme.hpp"

namespace tbn {

Gui::Gui(Window& window) : window_(window) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = this;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
    ImGui_ImplOpenGL3_Init("#version 450 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

Gui& Gui::current() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

void Gui::needLetters(const std::string& text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return;
    for (const char32_t letter : codePoints(text)) {
        if (letter > 0xFF && letter <= 0xFFFF) lettersAdded_ |= letters_.insert(ImWchar(letter)).second;
    }
}

void Gui::loadFonts() {
    ranges_ = {0x20, 0xFF};
    for (const ImWchar letter : letters_) ranges_.insert(ranges_.end(), {letter, letter});
    ranges_.push_back(0);

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    [[maybe_unused]] const bool uploaded = !atlas.Fonts.empty();
    atlas.Clear();
    const auto add = [&](Font font, float pixels, bool merge) {
        const Bytes& file = fontFile(font);
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.MergeMode = merge;
        config.RasterizerMultiply = 1.15f;
        return atlas.AddFontFromMemoryTTF(const_cast<std::byte*>(file.data()), int(file.size()),
                                          std::round(pixels * scale_), &config, ranges_.data());
    };
    for (const Font font : {Font::Text, Font::Heading, Font::Code}) {
        fonts_[std::size_t(font)] = add(font, 16, false);
        if (!letters_.empty() && !fontFile(Font::Wide).empty()) add(Font::Wide, 16, true);
    }
#if IMGUI_VERSION_NUM < 19200
    if (uploaded) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
    lettersAdded_ = false;
}

void Gui::pushFont(Font font) const {
#if IMGUI_VERSION_NUM < 19200
    ImGui::PushFont(fonts_[std::size_t(font)]);
#else
    ImGui::PushFont(fonts_[std::size_t(font)], 0);
#endif
}

void Gui::feed(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 size = window_.framebufferSize();
    io.DisplaySize = {size.x, size.y};
    io.DisplayFramebufferScale = {1, 1};
    const glm::vec2 cursor = input.cursor.value_or(glm::vec2(-FLT_MAX));
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = {cursor.x, cursor.y};
    std::ranges::copy(input.buttons, io.MouseDown);
    io.MouseWheel = input.wheel;
#else
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(cursor.x, cursor.y);
    for (int button = 0; button < 3; ++button) io.AddMouseButtonEvent(button, input.buttons[button]);
    io.AddMouseWheelEvent(0, input.wheel);
#endif
    for (const char32_t letter : input.typed) io.AddInputCharacter(letter);
    if (const auto& key = input.key) {
        ImGui_ImplGlfw_KeyCallback(window_.handle(), key->key, key->scancode, key->action, key->mods);
    }
}

void Gui::beginFrame(const Input& input) {
    if (window_.scale() != scale_ || lettersAdded_) {
        scale_ = window_.scale();
        applyTheme(scale_);
        loadFonts();
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    feed(input);
    ImGui::NewFrame();
}

void Gui::endFrame() {
    ImGui::Render();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace tbn
