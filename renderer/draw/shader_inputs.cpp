#include "renderer/draw/shader_inputs.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/matrix.hpp>

#include "renderer/scene/declaration.hpp"

namespace tbn {
namespace {

/// In the order of Slot.
constexpr std::array<const char*, slotCount> mapConstants{
    "BASE_COLOR_MAP", "NORMAL_MAP", "ROUGHNESS_MAP", "METALLIC_MAP", "OCCLUSION_MAP", "EMISSION_MAP", "OPACITY_MAP"};

template <typename T>
std::string define(std::string_view name, T value) {
    return fmt::format("#define {} {}\n", name, value);
}

bool isGamma(const PaneJob& job) {
    return job.settings.choice("color_space") == "gamma";
}

/// The first slot that reads the same texels as this one. Roughness, metalness and occlusion often share a read.
int samplerFor(const Material& material, const BatchMaps& maps, std::size_t slot) {
    if (!maps[slot]) return -1;
    const auto without = [&](std::size_t of) {
        TextureUse use = *material.textures[of];
        use.channel = 0;
        return use;
    };
    std::size_t first = 0;
    while (maps[first] != maps[slot] || without(first) != without(slot)) ++first;
    return static_cast<int>(first);
}

/// A slope that the map stores along its own axes lies along these in UV space: the transpose of the transform's
/// turn or mirroring, without its stretch, so that a bump keeps its strength.
glm::mat2 normalMapTurn(const TextureUse& use) {
    const glm::mat2 m(use.textureFromUv);
    const float mirror = glm::determinant(m) < 0 ? -1.0f : 1.0f;
    const glm::vec2 first(m[0][0] + mirror * m[1][1], m[0][1] - mirror * m[1][0]);
    if (glm::length(first) == 0) return glm::mat2(1);
    const glm::vec2 u = glm::normalize(first);
    return glm::transpose(glm::mat2(u, mirror * glm::vec2(-u.y, u.x)));
}

void setNumbers(const gl::Program& program, std::string_view name, const Numbers& n) {
    if (n.size() == 1) program.set(name, float(n[0]));
    if (n.size() == 2) program.set(name, glm::vec2(n[0], n[1]));
    if (n.size() == 3) program.set(name, glm::vec3(n[0], n[1], n[2]));
    if (n.size() == 4) program.set(name, glm::vec4(n[0], n[1], n[2], n[3]));
}

}  // namespace

std::string paneDefinitions(const PaneJob& job) {
    return define("ENCODE_OUTPUT", !isGamma(job)) +
           define("SKY_AS_STORED", isGamma(job) && job.environment && job.environment->wasSrgb) +
           define("NORMALS_BY_MODEL_MATRIX", job.settings.choice("normal_matrix") == "model") +
           define("IGNORE_HANDEDNESS", job.settings.choice("handedness") == "ignore");
}

BatchMaps mapsOf(const PaneJob& job, const Batch& batch) {
    const DressedMaterial& dressed = job.subject->materials[batch.material];
    BatchMaps maps;
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        if (dressed.textures[slot] && batch.hasUvs[dressed.material.textures[slot]->uvSet] &&
            readsSlot(*job.technique, dressed.material, Slot(slot)) &&
            (Slot(slot) != Slot::Normal || job.settings.toggle("normal_map"))) {
            maps[slot] = dressed.textures[slot];
        }
    }
    return maps;
}

std::string materialDefinitions(const Material& material, const BatchMaps& maps, bool hasColors) {
    std::string text;
    int onUv1 = 0;
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        text += define(mapConstants[slot], samplerFor(material, maps, slot));
        if (maps[slot]) onUv1 |= material.textures[slot]->uvSet << slot;
    }
    const auto& normalMap = maps[std::size_t(Slot::Normal)];
    return text + define("MAPS_ON_UV1", onUv1) + define("OBJECT_SPACE_MAP", normalMap && normalMap->objectSpace) +
           define("HAS_VERTEX_COLORS", hasColors) + define("UNLIT", material.unlit) +
           define("ALPHA_MASK", material.alphaMode == AlphaMode::Mask) +
           define("ALPHA_BLEND", material.alphaMode == AlphaMode::Blend);
}

std::string techniqueDefinitions(const PaneJob& job, bool probing) {
    const Technique& technique = *job.technique;
    std::string text = define("RAW_OUTPUT", technique.rawOutput);
    for (const Parameter& parameter : technique.parameters) {
        if (parameter.group != Parameter::Group::Technique || !parameter.isDiscrete()) continue;
        text += constantDefinition(parameter, job.settings.values.at(parameter.name));
    }
    const std::string& channel = job.settings.choice("channel");
    if (!probing && channel == "color") return text + define("MARKING", 0);

    text += define("MARKING", 1) + define("MARK_COUNT", technique.probes.size());
    for (std::size_t i = 0; i < technique.probes.size(); ++i) text += define("MARK_" + technique.probes[i], i);
    if (probing) return text + define("CHANNEL", -1);

    const auto mark = std::ranges::find(technique.probes, channel);
    const bool isMark = mark != technique.probes.end();
    const bool isDirection =
        channel.ends_with("_world") || channel.ends_with("_tangent") || channel.ends_with("_object");
    return text + define("CHANNEL", isMark ? mark - technique.probes.begin() : 0) + define("SHOW_CHECKER", !isMark) +
           define("SHOW_DIRECTION", isDirection) + define("SHOW_AS_STORED", channel == "texel");
}

void setTechniqueParameters(const gl::Program& program, const PaneJob& job) {
    for (const Parameter& parameter : job.technique->parameters) {
        if (parameter.group != Parameter::Group::Technique) continue;
        const Value& value = job.settings.values.at(parameter.name);
        if (parameter.isDiscrete()) {
            program.set(parameter.name, parameter.indexOf(value));
        } else if (parameter.kind == Parameter::Kind::Integer) {
            program.set(parameter.name, int(std::clamp(std::get<Numbers>(value)[0], -2e9, 2e9)));
        } else {
            setNumbers(program, parameter.name, std::get<Numbers>(value));
        }
    }
}

void setSceneUniforms(const gl::Program& program, const PaneJob& job) {
    const Settings& settings = job.settings;
    program.set("clip_from_world", glm::mat4(job.clipFromWorld()));
    program.set("camera_world", glm::vec3(job.view.position - job.origin()));
    program.set("sun.direction_world", glm::vec3(settings.sunDirection()));
    program.set("sun.color", glm::vec3(settings.vector("light.color")));
    program.set("ambient", glm::vec3(settings.vector("ambient")));
    for (int i = 0; i < pointLightCount; ++i) {
        const std::string uniform = fmt::format("point_lights[{}].", i);
        const std::string setting = fmt::format("point{}.", i + 1);
        program.set(uniform + "position_world", glm::vec3(settings.vector(setting + "position") - job.origin()));
        program.set(uniform + "color", glm::vec3(settings.vector(setting + "color")));
        program.set(uniform + "range", float(settings.number(setting + "range")));
    }
    if (job.environment) program.set("environment_harmonics", job.environment->harmonics);
    const Bounds box = job.subject->geometry->extentIn(job.worldFromModel()).box;
    program.set("bounds_low_world", glm::vec3(box.min));
    program.set("bounds_size_world", glm::vec3(glm::max(box.max - box.min, 1e-30)));
}

glm::mat3x2 mapFromUv(const TextureUse& use) {
    return glm::mat3x2(1, 0, 0, -1, 0, 1) * use.textureFromUv;
}

void bindMaterial(Resources& resources, const gl::Program& program, const PaneJob& job, const Material& material,
                  const BatchMaps& maps) {
    program.set("material.base_color", material.baseColor);
    program.set("material.emission", material.emission);
    program.set("material.metallic", material.metallic);
    program.set("material.roughness", material.roughness);
    program.set("material.normal_scale", material.normalScale);
    program.set("material.occlusion_strength", material.occlusionStrength);
    program.set("material.alpha_cutoff", material.alphaCutoff);
    setNumbers(program, "alpha_st", job.settings.albedoTiling());
    for (GLuint slot = 0; slot < slotCount; ++slot) {
        glBindTextureUnit(slot, maps[slot] ? resources.texture(maps[slot], !isGamma(job)) : 0);
        if (!maps[slot]) continue;
        const TextureUse& use = *material.textures[slot];
        glBindSampler(slot, resources.sampler(use));
        program.set(fmt::format("map_from_uv[{}]", slot), mapFromUv(use));
        program.set(fmt::format("map_channel[{}]", slot), glm::mat4(1)[use.channel]);
        if (Slot(slot) == Slot::Normal) program.set("normal_map_turn", normalMapTurn(use));
    }
}

}  // namespace tbn
