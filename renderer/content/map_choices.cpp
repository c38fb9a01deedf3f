#include "renderer/content/map_choices.hpp"

#include <fmt/core.h>

#include "renderer/base/text.hpp"

namespace tbn {
namespace {

// After `auto`, each of these settings lists its choices in the order of its enum.

template <typename Enum>
std::optional<Enum> chosen(const Settings& settings, const char* name) {
    const int index = findParameter(commonParameters(), name)->indexOf(settings.choice(name));
    return index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1));
}

template <typename Enum>
Values::value_type setting(const char* name, Enum value) {
    return {name, findParameter(commonParameters(), name)->choices.at(static_cast<std::size_t>(value) + 1)};
}

struct Description {
    std::vector<std::string> traits;
    std::vector<std::string> consequences;
};

Description describe(const MapReading& reading) {
    Description description;
    const auto add = [&](const char* trait, const char* consequence) {
        description.traits.emplace_back(trait);
        description.consequences.emplace_back(consequence);
    };
    if (reading.kind == MapKind::Height) {
        add("a height map", "An engine's normal slot needs it converted to normals first.");
        return description;
    }
    if (reading.kind == MapKind::ObjectSpace) {
        add("an object-space map", "Most engines need it converted to tangent space first.");
    }
    if (reading.green == Green::DirectX) {
        add("DirectX (green down)", "That suits Unreal; for Unity, Godot, Blender or glTF, flip its green.");
    }
    if (reading.encoding == Encoding::Srgb)
        add("sRGB-encoded", "An engine will tilt its normals until that is undone.");
    if (reading.encoding == Encoding::Darkened)
        add("darkened", "An engine will tilt its normals until that is undone.");
    if (reading.encoding == Encoding::Signed) add("signed floats", "An engine expects them from 0 to 1.");
    if (reading.packing != Packing::Rgb) add("two-channel", "An engine must rebuild its Z.");
    return description;
}

}  // namespace

std::string Notice::textWithOptions() const {
    std::string options;
    for (const auto& [name, value] : offeredValues) options += fmt::format(" --set {}={}", name, spell(value));
    return offer.empty() ? text : fmt::format("{} {}:{}", text, offer, options);
}

MapChoices mapChoicesOf(const Settings& settings) {
    return {chosen<MapKind>(settings, "normal_space"), chosen<Green>(settings, "green"),
            chosen<Encoding>(settings, "encoding"), chosen<Packing>(settings, "packing")};
}

Values valuesFor(const MapReading& reading) {
    return {setting("normal_space", reading.kind == MapKind::Other ? MapKind::TangentSpace : reading.kind),
            setting("green", reading.green), setting("encoding", reading.encoding),
            setting("packing", reading.packing)};
}

Values changesFor(const MapReading& from, const MapReading& to) {
    Values changes = valuesFor(to);
    const Values unchanged = valuesFor(from);
    std::erase_if(changes, [&](const auto& entry) { return unchanged.at(entry.first) == entry.second; });
    return changes;
}

MapReading chooseReading(const MapChoices& choices, const MapVerdict& verdict) {
    const bool followPixels = !choices.prescribed && verdict.reading.kind != MapKind::Other &&
                              choices.kind.value_or(verdict.reading.kind) == verdict.reading.kind;
    const MapReading open = followPixels ? verdict.reading : MapReading{};
    return {choices.kind.value_or(open.kind), choices.green.value_or(open.green),
            choices.encoding.value_or(open.encoding), choices.packing.value_or(open.packing)};
}

std::optional<Notice> noticeAbout(const std::string& name, const MapChoices& choices, const MapVerdict& verdict) {
    const MapReading reading = chooseReading(choices, verdict);
    if (reading != MapReading{}) {
        const Description description = describe(reading);
        const bool fits = reading == verdict.reading;
        return Notice{fmt::format("{} is read as {}{}", name, join(description.traits, ", "),
                                  fits ? ". " + join(description.consequences, " ") : ", as you asked."),
                      "See it uncorrected", changesFor(reading, {})};
    }
    if (verdict.reading == MapReading{}) return std::nullopt;
    if (verdict.reading.kind == MapKind::Other) {
        return Notice{fmt::format("{} does not look like a normal map, but is read as one.", name),
                      "Read it as heights", changesFor(reading, {MapKind::Height})};
    }
    const bool byFormat = choices.prescribed && choices == MapChoices{.prescribed = true};
    return Notice{fmt::format("{} looks like {}, but is read as a plain OpenGL map, as {}.", name,
                              join(describe(verdict.reading).traits, ", "), byFormat ? "glTF prescribes" : "you asked"),
                  "Correct it", changesFor(reading, verdict.reading)};
}

}  // namespace tbn
