#include "renderer/maps/space.hpp"

#include <algorithm>

#include "renderer/base/error.hpp"
#include "renderer/geometry/frame.hpp"
#include "renderer/geometry/padding.hpp"
#include "renderer/geometry/tangents.hpp"

namespace tbn {
namespace {

glm::vec3 normalOf(glm::vec4 texel) {
    decodeNormals({&texel, 1}, {});
    return texel;
}

}  // namespace

Mesh MapSurface::joined(const Model& model, std::span<const std::size_t> parts) {
    Mesh all;
    for (const std::size_t part : parts) {
        const TextureUse use = model.materials[model.parts[part].material].texture(Slot::Normal).value_or(TextureUse());
        if (model.parts[part].mesh.uvs[use.uvSet].empty()) continue;
        const Mesh mesh = withTangents(model.parts[part].mesh, use.uvSet, TangentSource::Auto);
        for (const std::uint32_t index : mesh.indices) all.indices.push_back(index + all.normals.size());
        for (const glm::vec2 uv : mesh.uvs[use.uvSet]) all.uvs[0].emplace_back(use.textureFromUv * glm::vec3(uv, 1));
        all.normals.insert(all.normals.end(), mesh.normals.begin(), mesh.normals.end());
        all.tangents.insert(all.tangents.end(), mesh.tangents.begin(), mesh.tangents.end());
    }
    if (all.indices.empty()) {
        throw Error("{}: it has no UVs, so no map lies on it. Unwrap it, and export it with them.",
                    model.path.string());
    }
    return all;
}

MapSurface::MapSurface(const Model& model, std::span<const std::size_t> parts, glm::ivec2 size)
    : mesh_(joined(model, parts)), raster_(uvTriangles(mesh_, 0), size) {}

std::optional<MapKind> MapSurface::spaceOf(const Image& plain) const {
    std::vector<SurfacePoint> points(plain.width);
    double lead = 0;
    double count = 0;
    for (int y = 0; y < plain.height; y += 1 + plain.height / 128) {
        raster_.sampleRow(y, glm::vec2(0.5f), points);
        for (int x = 0; x < plain.width; x += 1 + plain.width / 128) {
            if (!points[x]) continue;
            const glm::vec3 normal = unitOrZero(normalOf(plain.pixel(x, y)));
            lead += glm::dot(normal, unitOrZero(frameAt(mesh_, points[x])[2])) - normal.z;
            ++count;
        }
    }
    if (std::abs(lead) <= 0.05 * count) return {};
    return lead > 0 ? MapKind::ObjectSpace : MapKind::TangentSpace;
}

Image MapSurface::into(MapKind space, const Image& plain) const {
    Image result = plain;
    std::vector<std::uint8_t> covered(std::size_t(plain.width) * plain.height);
    raster_.forEachTexel([&](int x, int y, const SurfacePoint& point) {
        const glm::vec4 texel = plain.pixel(x, y);
        const glm::mat3 frame = frameAt(mesh_, point);
        const std::optional<glm::vec3> moved = space == MapKind::ObjectSpace
                                                   ? unitOrZero(frame * normalOf(texel))
                                                   : solveNormalTangent(frame, normalOf(texel));
        if (!moved || *moved == glm::vec3(0)) return;
        glm::vec4 normal(*moved, texel.a);
        encodeNormals({&normal, 1}, {});
        result.setPixel(x, y, normal);
        covered[std::size_t(y) * plain.width + x] = 1;
    });
    padIslands(covered, plain.size(), plain.width + plain.height, [&](glm::ivec2 to, glm::ivec2 from) {
        result.setPixel(to.x, to.y, {glm::vec3(result.pixel(from.x, from.y)), plain.pixel(to.x, to.y).a});
    });
    return result;
}

}  // namespace tbn
