#include "renderer/scene/settings.hpp"

#include <cassert>

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>

namespace tbn {
namespace {

using Group = Parameter::Group;
using Kind = Parameter::Kind;

Parameter choice(Group group, std::string name, std::vector<std::string> choices, std::string help) {
    const Value initial = choices.front();
    return {std::move(name), group, Kind::Choice, initial, std::move(help), {}, std::move(choices)};
}

Parameter toggle(Group group, std::string name, bool initial, std::string help) {
    return {std::move(name), group, Kind::Toggle, initial, std::move(help)};
}

Parameter numbers(Group group, std::string name, Numbers initial, std::string help,
                  std::optional<Parameter::Range> range = {}) {
    return {std::move(name), group, Kind::Number, std::move(initial), std::move(help), range};
}

Parameter color(Group group, std::string name, double grey, std::string help) {
    return {std::move(name), group, Kind::Color, Numbers(3, grey), std::move(help)};
}

Parameter readAs(std::string glslName, Parameter parameter) {
    parameter.readAs = std::move(glslName);
    return parameter;
}

Parameter logarithmic(Parameter parameter) {
    parameter.logarithmic = true;
    return parameter;
}

std::vector<Parameter> declareCommonParameters() {
    std::vector<Parameter> table{
        readAs("sun", numbers(Group::Light, "light.direction", {-0.5, 0.6, 0.62}, "Points towards the sun")),
        readAs("sun", color(Group::Light, "light.color", 0.65, "The sun's colour and strength")),
        readAs("ambient", color(Group::Light, "ambient", 0.01, "Light added everywhere")),
        choice(Group::Light, "color_space", {"linear", "gamma"},
               "linear decodes colour textures from sRGB and encodes the result; gamma does neither"),

        numbers(Group::Model, "model.scale", {1, 1, 1}, "Scale along X, Y and Z; a negative one mirrors"),
        numbers(Group::Model, "model.rotation", {0, 0, 0}, "Degrees about X, then Y, then Z, after scaling"),
        choice(Group::Model, "normal_matrix", {"inverse-transpose", "model"},
               "The matrix that moves normals; model is wrong under non-uniform scale"),
        choice(Group::Model, "tangents", {"auto", "mikktspace"},
               "auto keeps the file's tangents where it has them; mikktspace recomputes all"),
        choice(Group::Model, "handedness", {"keep", "ignore"},
               "ignore drops the tangent's w, which breaks mirrored UVs"),

        toggle(Group::Map, "normal_map", true, "Whether the normal map is applied"),
        choice(Group::Map, "green", {"auto", "opengl", "directx"}, "Whether the map's green points up or down"),
        choice(Group::Map, "normal_space", {"auto", "tangent", "object", "height"}, "What the map's texels hold"),
        choice(Group::Map, "encoding", {"auto", "linear", "srgb", "darkened", "signed"},
               "srgb and darkened undo a colour conversion of the map; signed is for floats from -1 to 1"),
        choice(Group::Map, "packing", {"auto", "rgb", "rg", "ag"},
               "The channels that hold X and Y; with two, Z is rebuilt"),

        choice(Group::View, "channel", {"color", "uv_checker"}, "Shows a probed value in place of the colour"),
        toggle(Group::View, "wireframe", false, "Draws the triangles' edges"),
        toggle(Group::View, "frames", false, "Draws T, B and N at the vertices, in red, green and blue"),
        choice(Group::View, "background", {"auto", "sky", "plain"},
               "auto shows the sky if you chose one or a technique uses it"),

        choice(Group::Picture, "labels", {"auto", "none", "names", "captions"},
               "auto names the panes when there are several; captions adds their formulas"),
        numbers(Group::Picture, "wipe", {0.5}, "Where the wipe divides the panes", Parameter::Range{0, 1}),
        choice(Group::Picture, "difference.unit", {"levels", "degrees"},
               "levels compares the pictures, out of 255; degrees compares the mapped normals"),
        logarithmic(numbers(Group::Picture, "difference.range", {16}, "The difference at the top of the heat map",
                            Parameter::Range{1, 255})),
    };
    for (int light = 1; light <= pointLightCount; ++light) {
        const auto name = [&](const char* member) { return fmt::format("point{}.{}", light, member); };
        for (const Parameter& parameter :
             {color(Group::PointLight, name("color"), 0, "The point light's colour; black is off"),
              numbers(Group::PointLight, name("position"), {0, 0, 0}, "Where the point light is, in world space"),
              logarithmic(numbers(Group::PointLight, name("range"), {5}, "The distance at which it has faded to 1/26",
                                  Parameter::Range{1e-4, 1e6}))}) {
            table.push_back(readAs("point_lights", parameter));
        }
    }
    return table;
}

template <typename T>
const T& get(const Values& values, std::string_view name) {
    const auto found = values.find(name);
    assert(found != values.end());
    return std::get<T>(found->second);
}

}  // namespace

std::span<const Parameter> commonParameters() {
    static const std::vector<Parameter> table = declareCommonParameters();
    return table;
}

bool Settings::toggle(std::string_view name) const {
    return get<bool>(values, name);
}

const std::string& Settings::choice(std::string_view name) const {
    return get<std::string>(values, name);
}

double Settings::number(std::string_view name) const {
    return get<Numbers>(values, name).front();
}

glm::dvec3 Settings::vector(std::string_view name) const {
    const auto& xyz = get<Numbers>(values, name);
    return {xyz[0], xyz[1], xyz[2]};
}

glm::dvec3 Settings::sunDirection() const {
    const glm::dvec3 direction = vector("light.direction");
    return glm::length(direction) > 0 ? glm::normalize(direction) : glm::dvec3(0, 1, 0);
}

glm::dmat4 Settings::worldFromModel() const {
    const glm::dvec3 radians = glm::radians(vector("model.rotation"));
    glm::dmat4 matrix(1);
    for (const int axis : {2, 1, 0}) matrix = glm::rotate(matrix, radians[axis], glm::dmat3(1)[axis]);
    return glm::scale(matrix, vector("model.scale"));
}

Numbers Settings::albedoTiling() const {
    const auto found = values.find("albedo_st");
    const auto* numbers = found == values.end() ? nullptr : std::get_if<Numbers>(&found->second);
    return numbers != nullptr && numbers->size() == 4 ? *numbers : Numbers{1, 1, 0, 0};
}

Value valueOf(glm::dvec3 vector) {
    return Numbers{vector.x, vector.y, vector.z};
}

}  // namespace tbn
