#pragma once

#include <optional>
#include <span>
#include <string>

#include <glm/vec2.hpp>

#include "app/ui/theme.hpp"
#include "renderer/base/progress.hpp"
#include "renderer/draw/fonts.hpp"

/// The few pieces that every panel is made of. Their text is shown as it is, whatever letters it has.
namespace tbn::ui {

/// A length in nominal pixels, in the framebuffer's.
[[nodiscard]] float px(float nominal);

[[nodiscard]] inline ImVec2 im(glm::vec2 v) {
    return {v.x, v.y};
}
[[nodiscard]] inline glm::vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

/// One line.
void text(const std::string& words, ImVec4 color = colors::text, Font font = Font::Text);
/// Wrapped.
void paragraph(const std::string& words, ImVec4 color = colors::text, Font font = Font::Text);
/// For the last item, even if that is disabled.
void tooltip(const std::string& words);

/// A user's text, made safe as an item's label: ImGui would end it at "##".
[[nodiscard]] std::string label(const std::string& words);

/// "light.direction" gives "Light direction".
[[nodiscard]] std::string titleOf(const std::string& name);

/// Starts a row with a name on the left. The next item fills the rest of it, less `reserve`.
void rowName(const std::string& name, float reserve = 0);

/// Returns the position that was picked, if one was.
std::optional<std::size_t> choose(const char* id, const std::string& current, std::span<const std::string> options);
/// Buttons in a row that fill the width, one of them lit.
std::optional<std::size_t> segments(std::size_t current, std::span<const std::string> options);
bool wideButton(const std::string& words);
bool inputText(const char* id, std::string& words);

/// A bar with the stage's name, and a button that cancels.
void progressBar(Progress& progress, float width);

/// Starts a window that is part of the layout: no frame, no background and no moving. End it with ImGui::End.
void beginPanel(const char* id, glm::vec2 corner, glm::vec2 size, ImGuiWindowFlags flags = 0);

}  // namespace tbn::ui
