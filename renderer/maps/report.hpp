#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "renderer/maps/classify.hpp"
#include "renderer/maps/repair.hpp"

namespace tbn {

enum class Severity { Note, Warning, Error };
[[nodiscard]] std::string_view nameOf(Severity severity);

/// What `convert --fix` does about a finding.
enum class Remedy {
    None,
    RepairMap,          ///< Applies the `repair` of the finding's map.
    RecomputeTangents,  ///< Gives the finding's parts MikkTSpace tangents.
    TurnNormals,        ///< Reverses the vertex normals that oppose their faces.
    TurnFaces,          ///< Reverses the faces that oppose their vertex normals.
};

/// Some triangles of one of a model's parts. None means all of them.
struct Place {
    std::size_t part = 0;
    std::vector<std::uint32_t> triangles;
};

struct Finding {
    /// docs/doctor.md lists them.
    std::string code;
    Severity severity = Severity::Note;
    /// What is wrong, and the evidence.
    std::string message;
    std::string fix;
    Remedy remedy = Remedy::None;
    /// The entry of Report::maps that it is about.
    std::optional<std::size_t> map;
    std::vector<Place> places;
};

/// "tangent-space normal map, green opengl (confidence 0.99)"
[[nodiscard]] std::string summaryOf(const MapVerdict& verdict);

struct MapReport {
    std::string name;
    /// Its number in Model::images; 0 for a loose image.
    std::size_t image = 0;
    /// In a model, green rests on the mesh's seams as well as on the pixels.
    MapVerdict verdict;
    /// Every confident fix together. `repair.reading` is how the map should be read.
    MapRepair repair;
};

struct Report {
    Path path;
    /// A loose image, or the images that a model uses as normal maps.
    std::vector<MapReport> maps;
    /// The most severe first.
    std::vector<Finding> findings;
    /// The file could not be read, and its one finding says why.
    bool unreadable = false;

    [[nodiscard]] std::size_t count(Severity severity) const;
    /// Whether any finding has a remedy.
    [[nodiscard]] bool fixable() const;
};

}  // namespace tbn
