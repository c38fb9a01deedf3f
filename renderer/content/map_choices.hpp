#pragma once

#include <optional>
#include <string>
#include <vector>

#include "renderer/maps/classify.hpp"
#include "renderer/scene/settings.hpp"

namespace tbn {

/// Something that the user should know about the picture, perhaps with settings to offer as one click.
struct Notice {
    std::string text;
    std::string offer;
    Values offeredValues;
    /// The normal map whose reading it announces, if it does.
    std::string map;

    /// For the command line: the text, then the offer as `--set` options.
    [[nodiscard]] std::string textWithOptions() const;

    bool operator==(const Notice&) const = default;
};

/// What a pane says about reading its normal maps. What it leaves open is `auto`.
struct MapChoices {
    std::optional<MapKind> kind;
    std::optional<Green> green;
    std::optional<Encoding> encoding;
    std::optional<Packing> packing;
    /// The file's format says that its maps are plain, so `auto` does not follow the pixels.
    bool prescribed = false;

    auto operator<=>(const MapChoices&) const = default;
};

[[nodiscard]] MapChoices mapChoicesOf(const Settings& settings);

/// The settings that ask for exactly this reading.
[[nodiscard]] Values valuesFor(const MapReading& reading);

/// Only the settings that differ, so that the rest stay `auto` for the model's other maps.
[[nodiscard]] Values changesFor(const MapReading& from, const MapReading& to);

[[nodiscard]] MapReading chooseReading(const MapChoices& choices, const MapVerdict& verdict);

/// Announces a map that is not read as plain OpenGL, and warns of one that is but should not be.
[[nodiscard]] std::optional<Notice> noticeAbout(const std::string& name, const MapChoices& choices,
                                                const MapVerdict& verdict);

}  // namespace tbn
