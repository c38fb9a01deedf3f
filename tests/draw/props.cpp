#include "tests/draw/props.hpp"

#include <numbers>

#include "renderer/image/codecs.hpp"

namespace tbn::test {

Mesh makeQuad() {
    return {.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
            .normals = std::vector<glm::vec3>(4, {0, 0, 1}),
            .uvs = {{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}},
            .indices = {0, 1, 2, 0, 2, 3}};
}

Prop::Prop(const Mesh& mesh) {
    const auto add = [&](const std::string& name, const auto& values) {
        if (!values.empty())
            setAttribute(name, addAccessor(std::as_bytes(std::span(values)), 5126, values[0].length()));
    };
    add("POSITION", mesh.positions);
    add("NORMAL", mesh.normals);
    add("TANGENT", mesh.tangents);
    for (const int set : {0, 1}) {
        std::vector<glm::vec2> fromTop = mesh.uvs[set];
        for (glm::vec2& uv : fromTop) uv.y = 1 - uv.y;
        add(fmt::format("TEXCOORD_{}", set), fromTop);
    }
    setInPrimitive("/indices", std::to_string(addAccessor(std::as_bytes(std::span(mesh.indices)), 5125, 1)));
    setInPrimitive("/material", "0");
    set("/materials/0/pbrMetallicRoughness/metallicFactor", "0");
}

Prop& Prop::texture(const std::string& pointer, const Image& image, const std::string& more) {
    const int index = textures_++;
    folder.write(fmt::format("{}.png", index), encodePng(image));
    set("/images/-", fmt::format(R"({{"uri": "{}.png"}})", index));
    set("/textures/-", fmt::format(R"({{"source": {}}})", index));
    set("/materials/0" + pointer, fmt::format(R"({{"index": {}{}{}}})", index, more.empty() ? "" : ", ", more));
    return *this;
}

Path writeObjQuad(const TempFolder& folder, const std::string& material) {
    folder.write("quad.mtl", "newmtl m\nKd 1 1 1\n" + material + "\n");
    return folder.write("quad.obj",
                        "mtllib quad.mtl\nusemtl m\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"
                        "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\nf 1/1/1 2/2/1 3/3/1 4/4/1\n");
}

glm::vec4 texelOf(glm::dvec3 normal) {
    return {glm::normalize(normal) / 2.0 + 0.5, 1};
}

Image uniformMap(glm::dvec3 normal) {
    return paintImage({4, 4}, [&](glm::dvec2) { return texelOf(normal); });
}

glm::dvec3 domeNormal(glm::dvec2 offset) {
    const double squared = glm::dot(offset, offset);
    return squared < 0.6 * 0.6 ? glm::dvec3(offset, std::sqrt(1 - squared)) : glm::dvec3(0, 0, 1);
}

Image domeMap(glm::dvec2 centre) {
    return paintImage({128, 128}, [&](glm::dvec2 uv) { return texelOf(domeNormal(2.0 * uv - 1.0 - centre)); });
}

Path writeSky(const TempFolder& folder, const std::function<glm::dvec3(glm::dvec3)>& radiance) {
    const Image sky = paintImage({256, 128}, [&](glm::dvec2 uv) {
        // +Y is the top row, +X the centre, and +Z to the right of that.
        const glm::dvec2 angles = (uv - 0.5) * glm::dvec2(2, 1) * std::numbers::pi;
        const glm::dvec3 direction(std::cos(angles.x) * std::cos(angles.y), std::sin(angles.y),
                                   std::sin(angles.x) * std::cos(angles.y));
        return glm::vec4(encodeSrgb(radiance(direction)), 1);
    });
    return folder.write("sky.png", encodePng(sky));
}

double encodeSrgb(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(std::min(linear, 1.0), 1 / 2.4) - 0.055;
}

glm::dvec3 encodeSrgb(glm::dvec3 linear) {
    return {encodeSrgb(linear.x), encodeSrgb(linear.y), encodeSrgb(linear.z)};
}

}  // namespace tbn::test
