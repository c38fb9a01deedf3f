#pragma once

#include <set>
#include <string>
#include <vector>

#include "renderer/scene/parameter.hpp"
#include "renderer/scene/shader_text.hpp"

namespace tbn {

/// What the viewer must prepare for a technique. The library files declare these, so including one is enough.
enum class Need { BaseColor, NormalMap, MaterialMaps, Environment, GlossyEnvironment, ShadowMap, ToneMapping };

/// A line of GLSL and a sentence about it, shown under a pane while the condition holds.
struct Caption {
    std::optional<Condition> when;
    std::string code;
    std::string text;
};

/// One technique file, read. docs/writing-a-technique.md describes the format.
struct Technique {
    Path path;
    std::string name;
    std::string title;
    std::string summary;
    /// The common parameters, then its own.
    std::vector<Parameter> parameters;
    /// The names given to PROBE, the common ones first.
    std::vector<std::string> probes;
    std::set<Need> needs;
    std::vector<Caption> captions;
    /// Its result is data, and is not encoded as sRGB.
    bool rawOutput = false;
    /// Every name in the file and in what it includes.
    std::set<std::string, std::less<>> mentions;
    /// The whole program: the common declarations, the technique, and the `main` that calls it.
    ShaderText program;

    [[nodiscard]] const Parameter* find(std::string_view parameter) const {
        return findParameter(parameters, parameter);
    }
    /// Why changing the parameter would change nothing, or empty.
    [[nodiscard]] std::string whyIdle(const Parameter& parameter, const Values& values) const;
};

/// Throws Error with the file and line. The GLSL itself is checked later, by the driver.
[[nodiscard]] Technique readTechnique(const Path& path);

}  // namespace tbn
