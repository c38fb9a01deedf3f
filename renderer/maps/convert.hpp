#pragma once

#include "renderer/base/progress.hpp"
#include "renderer/maps/report.hpp"

namespace tbn {

struct ConvertOptions {
    /// Apply every remedy that the doctor proposes.
    bool fix = false;
    /// What to write. Whatever is not named stays as it is.
    std::optional<Green> green;
    std::optional<Packing> packing;
    std::optional<MapKind> space;
    /// The model that a loose map lies on, for a change of space.
    Path mesh;
    /// What the input is, in place of the doctor's verdict.
    std::optional<Green> fromGreen;
    std::optional<Encoding> fromEncoding;
    /// The input holds heights, and this is their strength.
    std::optional<float> fromHeight;
    bool renormalize = false;
    /// Replace a model's own tangents. Missing ones are always stored.
    bool mikkTSpace = false;
    /// Allow the output to be the input.
    bool overwrite = false;
};

struct Conversion {
    /// What was changed, and what was assumed or lost, as sentences.
    std::vector<std::string> changes;
    std::vector<std::string> warnings;
    /// With `fix`, what the doctor finds in the output.
    std::vector<Finding> remaining;
};

/// Writes a map as PNG or a model as GLB, whole or not at all. `{.fix = true}` saves what the doctor proposes.
Conversion convertFile(const Path& input, const Path& output, const ConvertOptions& options, Progress& progress);

}  // namespace tbn
