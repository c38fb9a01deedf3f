#include "renderer/scene/technique.hpp"

#include <algorithm>
#include <array>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/scene/declaration.hpp"
#include "renderer/scene/settings.hpp"
#include "renderer/scene/tokens.hpp"

namespace tbn {
namespace {

using Line = ShaderText::Line;

constexpr std::size_t maxProbes = 128;
constexpr std::size_t maxParameters = 256;

Need needNamed(const std::string& name) {
    // In the order of Need.
    const std::vector<std::string> names{"base_color",         "normal_map", "material_maps", "environment",
                                         "glossy_environment", "shadow_map", "tone_mapping"};
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) throw Error("\"{}\" is not something to need. {}", name, suggestion(name, names));
    return static_cast<Need>(found - names.begin());
}

Parameter& ownParameter(Technique& technique, const std::string& name) {
    std::vector<std::string> known;
    for (Parameter& parameter : technique.parameters) {
        if (parameter.group != Parameter::Group::Technique) continue;
        if (parameter.name == name) return parameter;
        known.push_back(parameter.name);
    }
    throw Error("there is no parameter \"{}\". {}", name, suggestion(name, known));
}

Condition readCondition(Technique& technique, Tokens& tokens) {
    const Parameter& parameter = ownParameter(technique, tokens.word());
    if (!parameter.isDiscrete()) throw Error("a condition needs a toggle or a choice, not {}.", parameter.name);
    tokens.expect('=');
    return {parameter.name, parameter.parse(tokens.word())};
}

void readDirective(Technique& technique, const Line& line) {
    if (line.annotation.empty() || !line.code.empty()) return;
    Tokens tokens(line.annotation);
    const std::string directive = tokens.word();
    if (directive == "technique") {
        technique.title = tokens.quoted();
        if (!tokens.atEnd()) technique.summary = tokens.quoted();
    } else if (directive == "needs") {
        for (const std::string& name : tokens.words()) technique.needs.insert(needNamed(name));
    } else if (directive == "raw_output") {
        technique.rawOutput = true;
    } else if (directive == "when") {
        const Condition condition = readCondition(technique, tokens);
        tokens.expect(':');
        for (const std::string& name : tokens.words()) ownParameter(technique, name).onlyWhen = condition;
    } else if (directive == "caption") {
        Caption& caption = technique.captions.emplace_back();
        if (!tokens.nextIs('"')) caption.when = readCondition(technique, tokens);
        caption.code = tokens.quoted();
        if (!tokens.atEnd()) caption.text = tokens.quoted();
    } else {
        const std::vector<std::string> known{"technique",  "vertex", "fragment", "needs",
                                             "raw_output", "when",   "caption"};
        throw Error("\"//@ {}\" means nothing. {}", directive, suggestion(directive, known));
    }
    tokens.expectEnd();
}

void readParameter(Technique& technique, Line& line) {
    if (line.annotation.empty() || line.code.empty()) return;
    Parameter parameter = readDeclaration(line.code, line.annotation);
    if (technique.find(parameter.name) != nullptr) {
        throw Error("there is already a setting named \"{}\". Rename this one.", parameter.name);
    }
    if (technique.parameters.size() == maxParameters) throw Error("this is past {} parameters.", maxParameters);
    parameter.declaredIn = technique.program.files[line.file];
    if (parameter.isDiscrete()) line.code = constantDeclaration(parameter);
    technique.parameters.push_back(std::move(parameter));
}

void readProbes(Technique& technique, const Line& line) {
    if (line.code.starts_with('#')) return;
    const std::vector<std::string_view> names = identifiersIn(line.code);
    for (std::size_t i = 0; i + 1 < names.size(); ++i) {
        if (names[i] != "PROBE" && names[i] != "PROBE_AS") continue;
        if (line.stage == ShaderStage::Vertex) {
            throw Error("PROBE reads a pixel's values. Pass this one on as a VARYING and mark it in shade().");
        }
        if (std::ranges::count(technique.probes, names[i + 1]) > 0) continue;
        if (technique.probes.size() == maxProbes) throw Error("this is past {} probed values.", maxProbes);
        technique.probes.emplace_back(names[i + 1]);
    }
}

void noteMentions(Technique& technique, const Line& line) {
    for (const std::string_view name : identifiersIn(line.code)) technique.mentions.emplace(name);
}

/// The driver's own error for a Cg word is a riddle.
void refuseCg(Technique& technique, const Line& line) {
    static const std::map<std::string_view, std::string_view> inGlsl{
        {"float2", "vec2"}, {"float3", "vec3"},
        {"float4", "vec4"}, {"half2", "vec2"},
        {"half3", "vec3"},  {"half4", "vec4"},
        {"fixed2", "vec2"}, {"fixed3", "vec3"},
        {"fixed4", "vec4"}, {"float3x3", "mat3, whose constructor takes columns and not rows"}};
    for (const std::string_view name : identifiersIn(line.code)) {
        const auto defines = [&](const Line& other) {
            return other.code.starts_with('#') && std::ranges::count(identifiersIn(other.code), name) > 0;
        };
        if (!inGlsl.contains(name) || std::ranges::any_of(technique.program.lines, defines)) continue;
        throw Error("{} is Cg. GLSL has {}.", name, inGlsl.at(name));
    }
}

void requireFunction(const Technique& technique, std::span<const Line> lines, ShaderStage stage, const char* name,
                     const char* example) {
    const bool found = std::ranges::any_of(lines, [&](const Line& line) {
        return line.stage == stage && std::ranges::count(identifiersIn(line.code), name) > 0;
    });
    if (found) return;
    throw Error("{}: a technique needs {}. `tbnlab technique --help` tells how to start from a built-in one.",
                technique.path.string(), example);
}

}  // namespace

std::string Technique::whyIdle(const Parameter& parameter, const Values& values) const {
    if (parameter.onlyWhen && !parameter.onlyWhen->holdsIn(values)) {
        return fmt::format("Only used when {} is {}.", parameter.onlyWhen->name, spell(parameter.onlyWhen->value));
    }
    if (parameter.group == Parameter::Group::Map && !needs.contains(Need::NormalMap)) {
        return fmt::format("{} reads no normal map.", title);
    }
    if (!parameter.readAs.empty() && !mentions.contains(parameter.readAs)) {
        return fmt::format("{} does not use this.", title);
    }
    return {};
}

Technique readTechnique(const Path& path) {
    Technique technique{.path = path, .name = path.stem().string(), .title = path.stem().string()};
    technique.parameters.assign(commonParameters().begin(), commonParameters().end());

    ShaderText& program = technique.program;
    program.append(builtinPath("shaders/passes/surface_inputs.glsl"));
    const std::size_t begin = program.lines.size();
    program.append(path);
    const std::size_t end = program.lines.size();
    program.append(builtinPath("shaders/passes/surface_main.glsl"));
    const std::span own = std::span(program.lines).subspan(begin, end - begin);

    const auto readEach = [&](std::span<Line> lines, auto read) {
        for (Line& line : lines) {
            try {
                read(technique, line);
            } catch (const Error& error) {
                throw Error("{}: {}", program.placeOf(line), error.what());
            }
        }
    };
    readEach(own, refuseCg);
    readEach(own, noteMentions);
    readEach(own, readParameter);
    readEach(own, readDirective);
    readEach(std::span(program.lines).subspan(end), readProbes);
    readEach(own, readProbes);
    requireFunction(technique, own, ShaderStage::Fragment, "shade", "`//@ fragment`, then `vec3 shade(Surface s)`");
    requireFunction(technique, own, ShaderStage::Vertex, "vertex", "`//@ vertex`, then `void vertex(Vertex v)`");

    std::vector<std::string>& channels = std::ranges::find(technique.parameters, "channel", &Parameter::name)->choices;
    std::ranges::copy_if(technique.probes, std::back_inserter(channels), [](const auto& n) { return n != "color"; });
    return technique;
}

}  // namespace tbn
