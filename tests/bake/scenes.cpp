#include "tests/bake/scenes.hpp"

#include "renderer/geometry/tangents.hpp"

namespace tbn::test {

Model modelOf(Mesh mesh, const glm::dmat4& worldFromObject) {
    return {.path = "model.obj",
            .parts = {{"part", std::move(mesh), 0, {worldFromObject}}},
            .materials = {{.name = "plain"}}};
}

BakedMap bake(const Model& dense, const Model& light, const BakeOptions& options) {
    Progress progress;
    return bakeNormalMap(dense, light, options, progress);
}

glm::vec3 ballPoint(glm::vec3 direction) {
    const glm::vec3 unit = glm::normalize(direction);
    return unit * (1 + 0.04f * std::cos(7 * unit.x) * std::sin(6 * unit.y + 3 * unit.z));
}

glm::vec3 ballNormal(glm::vec3 direction) {
    const glm::vec3 first = glm::normalize(glm::cross(direction, glm::vec3(0.36f, 0.8f, 0.48f)));
    const glm::vec3 second = glm::cross(direction, first);
    return normalOf([&](glm::vec2 at) { return ballPoint(direction + at.x * first + at.y * second); }, {0, 0});
}

Mesh makeRoundedCube() {
    return makeCube(48, [](glm::vec3 p) { return p / std::pow(glm::dot(p * p * p, p * p * p), 1.0f / 6); });
}

glm::vec3 roundedCubeNormal(glm::vec3 direction) {
    return direction * direction * direction * direction * direction;
}

Mesh onSphere(Mesh mesh) {
    for (glm::vec3& position : mesh.positions) position = glm::normalize(position);
    mesh.normals = mesh.positions;
    return mesh;
}

Mesh makeMirroredCap() {
    Mesh cap = withMirroredUvs(makeGrid({4, 4}, [](glm::vec2 at) { return glm::vec3(2.0f * at - 1.0f, 1); }));
    // The left half's diagonals mirror the right's, as they do in a model that was made by mirroring.
    for (std::size_t first = 0; first < cap.indices.size(); first += 6) {
        std::uint32_t* corners = &cap.indices[first];
        const auto [a, b, c, d] = std::array{corners[0], corners[1], corners[2], corners[5]};
        if (cap.positions[a].x < 0) std::ranges::copy(std::array{b, c, d, b, d, a}, corners);
    }
    for (glm::vec2& uv : cap.uvs[0]) uv = 0.1f + 0.8f * glm::vec2(uv.x, 0.8f * uv.y + 0.2f * uv.x);
    return onSphere(cap);
}

Mesh makePlate(glm::vec3 centre, float halfSide, glm::vec3 normal) {
    Mesh plate = makeQuad();
    for (glm::vec3& position : plate.positions) position = centre + halfSide * position;
    std::ranges::fill(plate.normals, glm::normalize(normal));
    return plate;
}

glm::vec3 decoded(const Image& map, glm::vec2 uv) {
    const glm::vec2 texel = glm::vec2(uv.x, 1 - uv.y) * glm::vec2(map.size()) - 0.5f;
    const auto at = [&](int right, int down) {
        const glm::ivec2 near =
            glm::clamp(glm::ivec2(glm::floor(texel)) + glm::ivec2(right, down), {0, 0}, map.size() - 1);
        return glm::vec3(map.pixel(near.x, near.y));
    };
    const glm::vec2 share = glm::fract(texel);
    return 2.0f * glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y) -
           1.0f;
}

std::vector<Shaded> shade(const Model& light, const Image& map) {
    std::vector<Shaded> points;
    for (const Part& part : light.parts) {
        const Mesh& mesh = part.mesh;
        const std::vector<glm::vec4> tangents = cornerTangents(mesh);
        const glm::mat3 m = glm::dmat3(part.worldFromObject.front());
        const auto shadeAt = [&](std::size_t triangle, glm::vec3 weights) {
            glm::vec3 position(0);
            glm::vec2 uv(0);
            glm::mat3 worldFromTangent(0);
            for (int i = 0; i < 3; ++i) {
                const std::uint32_t vertex = mesh.indices[3 * triangle + i];
                const glm::vec4 tangent = tangents[3 * triangle + i];
                const glm::vec3 n = glm::normalize(glm::inverse(glm::transpose(m)) * mesh.normals[vertex]);
                const glm::vec3 t = glm::normalize(m * glm::vec3(tangent));
                const glm::vec3 b = glm::cross(n, t) * tangent.w * glm::sign(glm::determinant(m));
                worldFromTangent += glm::mat3(t, b, n) * weights[i];
                position += mesh.positions[vertex] * weights[i];
                uv += mesh.uvs[0][vertex] * weights[i];
            }
            return Shaded{position, glm::normalize(worldFromTangent * decoded(map, uv))};
        };
        for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            for (int i = 0; i <= 8; ++i) {
                for (int j = 0; i + j <= 8; ++j) points.push_back(shadeAt(triangle, glm::vec3(i, j, 8 - i - j) / 8.0f));
            }
        }
    }
    return points;
}

double meanErrorDegrees(const std::vector<Shaded>& points, const std::function<glm::vec3(glm::vec3)>& expected) {
    double sum = 0;
    for (const Shaded& point : points) sum += degreesBetween(point.normalWorld, expected(point.positionObject));
    return sum / static_cast<double>(points.size());
}

}  // namespace tbn::test
