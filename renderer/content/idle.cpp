#include "renderer/content/idle.hpp"

#include <algorithm>

#include "renderer/scene/editing.hpp"

namespace tbn {
namespace {

using Group = Parameter::Group;

std::string whyIdleInPicture(const Scene& scene, const std::string& name) {
    if (name == "wipe" && !scene.shows(Compare::Wipe)) return "Only used in a wipe.";
    if (name.starts_with("difference.") && !scene.shows(Compare::Difference)) return "Only used in a difference.";
    return {};
}

std::string whyIdleInView(const Scene& scene, const std::string& name) {
    if (name != "channel" && scene.shows(Compare::Difference)) return "A difference is drawn without this.";
    return name == "background" && scene.transparent ? "The background is transparent." : "";
}

}  // namespace

std::string whyIdle(const Scene& scene, const Stage& stage, std::size_t pane, const Parameter& parameter) {
    const Technique& technique = *stage.panes[pane].technique;
    const Subject& subject = *stage.panes[pane].subject;
    const Settings settings = settingsOf(scene, scene.panes[pane], technique);
    const std::string& name = parameter.name;
    if (std::string reason = technique.whyIdle(parameter, settings.values); !reason.empty()) return reason;

    if (parameter.group == Group::Picture) return whyIdleInPicture(scene, name);
    if (parameter.group == Group::View) return whyIdleInView(scene, name);
    if (parameter.group == Group::PointLight && !name.ends_with(".color")) {
        const bool off = settings.vector(name.substr(0, name.find('.')) + ".color") == glm::dvec3(0);
        return off ? "This light is black. Give it a colour first." : "";
    }
    if (parameter.group == Group::Map || parameter.declaredIn == builtinPath("shaders/lib/normal_map.glsl")) {
        if (!subject.has(Slot::Normal)) return "The model has no normal map. Drop one on the window.";
        if (name != "normal_map" && !settings.toggle("normal_map")) return "The normal map is switched off.";
    }
    if (parameter.declaredIn == builtinPath("shaders/lib/albedo.glsl") && !subject.has(Slot::BaseColor)) {
        return "The model has no base colour map.";
    }
    const auto hasUvs = [](const Part& part) { return !part.mesh.uvs[0].empty(); };
    if ((name == "tangents" || name == "handedness") && std::ranges::none_of(subject.geometry->model.parts, hasUvs)) {
        return "The model has no UVs, and so no meaningful tangents.";
    }
    return {};
}

}  // namespace tbn
