#include "renderer/draw/labels.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "renderer/base/text.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn {
namespace {

constexpr glm::vec4 titleColor{0.95f, 0.96f, 0.98f, 1};
constexpr glm::vec4 detailColor{0.74f, 0.77f, 0.82f, 1};
constexpr glm::vec4 codeColor{0.55f, 0.8f, 1.0f, 1};

std::string brief(const Value& value) {
    const auto* numbers = std::get_if<Numbers>(&value);
    return numbers == nullptr ? spell(value) : fmt::format("{:.3g}", fmt::join(*numbers, ", "));
}

/// Its files and settings that are not its neighbour's, and the channel if it shows one.
std::string distinctions(const Scene& scene, const Stage& stage, std::size_t index) {
    const std::size_t other = std::min(index ^ 1, scene.panes.size() - 1);
    const Pane& pane = scene.panes[index];
    const Pane& neighbour = scene.panes[other];
    std::vector<std::string> pieces;
    if (scene.modelOf(pane) != scene.modelOf(neighbour)) pieces.push_back(scene.modelOf(pane).filename().string());
    if (!pane.normalMap.empty()) pieces.push_back(pane.normalMap.filename().string());

    const Technique& technique = *stage.panes[index].technique;
    const Values own = settingsOf(scene, pane, technique).values;
    const Values theirs = settingsOf(scene, neighbour, *stage.panes[other].technique).values;
    for (const Parameter& parameter : technique.parameters) {
        const Value& value = own.at(parameter.name);
        const bool notDefault = value != parameter.initial;
        const bool apart = theirs.contains(parameter.name) ? theirs.at(parameter.name) != value : notDefault;
        if ((apart && value != Value("auto")) || (parameter.name == "channel" && notDefault)) {
            pieces.push_back(fmt::format("{} = {}", parameter.name, brief(value)));
        }
    }
    return join(pieces, "  ·  ");
}

std::vector<Card::Line> linesFor(const Scene& scene, const Stage& stage, std::size_t index, bool captions) {
    const Technique& technique = *stage.panes[index].technique;
    const std::string& title = scene.panes[index].title;
    std::vector<Card::Line> lines{
        {title.empty() ? technique.title : title, Font::Heading, titleColor},
        {title.empty() ? distinctions(scene, stage, index) : technique.title, Font::Text, detailColor}};
    const Values values = settingsOf(scene, scene.panes[index], technique).values;
    for (const Caption& caption : technique.captions) {
        if (!captions || (caption.when && !caption.when->holdsIn(values))) continue;
        lines.insert(lines.end(), {{caption.code, Font::Code, codeColor}, {caption.text, Font::Text, detailColor}});
    }
    std::erase_if(lines, [](const Card::Line& line) { return line.text.empty(); });
    return lines;
}

}  // namespace

std::vector<Label> labelsFor(const Scene& scene, const Stage& stage, const std::optional<Difference>& difference,
                             bool evenIfSingle) {
    const Settings picture = pictureSettings(scene, stage);
    const std::string& wanted = picture.choice("labels");
    const std::vector<gl::Rect> rects = paneRects(scene);
    if (wanted == "none" || (wanted == "auto" && rects.size() == 1 && !evenIfSingle)) return {};

    const float fit = std::min(float(scene.resolution.x) / 1000, float(scene.resolution.y) / 700);
    const float scale = std::max(fit, std::clamp(2 * fit, 0.7f, 1.0f));
    const int gap = int(12 * scale);
    const int margin = labelMargin(scene);
    const int widest = margin > 0 ? margin - gap : scene.resolution.x / (rects.size() == 1 ? 1 : 2) - 2 * gap;
    std::vector<Label> labels;
    for (std::size_t i = 0; i < rects.size(); ++i) {
        const int atRight = i == 1 && scene.compare != Compare::SideBySide ? 1 : 0;
        const glm::ivec2 pin =
            rects[i].origin + glm::ivec2(atRight == 1 ? rects[i].size.x - gap : gap - margin, rects[i].size.y - gap);
        labels.push_back({{linesFor(scene, stage, i, wanted == "captions"), {}, scale, widest}, pin, {atRight, 1}});
    }
    if (difference) {
        const Card legend{{{"Difference: " + difference->text(), Font::Text, titleColor}},
                          fmt::format("{:.3g} or more", picture.number("difference.range")),
                          scale,
                          scene.resolution.x - 2 * gap};
        labels.push_back({legend, {gap, gap}, {0, 0}});
    }
    return labels;
}

}  // namespace tbn
