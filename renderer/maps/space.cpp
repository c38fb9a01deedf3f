#include "renderer/maps/space.hpp"

#include <algorithm>

#include <glm/matrix.hpp>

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

/// Every way to reorder and negate the axes. The likeliest come first: none, and Z-up to Y-up.
std::vector<glm::mat3> axisExchanges() {
    std::vector<glm::mat3> exchanges{glm::mat3(1), glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)};
    std::array order{0, 1, 2};
    do {
        for (int signs = 0; signs < 8; ++signs) {
            glm::mat3& axes = exchanges.emplace_back(0);
            for (int column = 0; column < 3; ++column)
                axes[column][order[column]] = (signs >> column & 1) != 0 ? -1 : 1;
        }
    } while (std::ranges::next_permutation(order).found);
    return exchanges;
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

MapSurface::Fit MapSurface::fitOf(const Image& plain) const {
    std::vector<SurfacePoint> points(plain.width);
    glm::mat3 products(0);
    float upright = 0;
    float count = 0;
    for (int y = 0; y < plain.height; y += 1 + plain.height / 128) {
        raster_.sampleRow(y, glm::vec2(0.5f), points);
        for (int x = 0; x < plain.width; x += 1 + plain.width / 128) {
            if (!points[x]) continue;
            const glm::vec3 normal = unitOrZero(normalOf(plain.pixel(x, y)));
            products += glm::outerProduct(unitOrZero(frameAt(mesh_, points[x])[2]), normal);
            upright += normal.z;
            ++count;
        }
    }

    const float margin = 0.05f * count;
    Fit fit;
    float best = -2 * count;
    for (const glm::mat3& axes : axisExchanges()) {
        float agreement = 0;
        for (int column = 0; column < 3; ++column) agreement += glm::dot(axes[column], products[column]);
        if (agreement <= best + margin) continue;
        best = agreement;
        fit.objectFromMap = axes;
    }
    if (std::abs(best - upright) > margin) fit.space = best > upright ? MapKind::ObjectSpace : MapKind::TangentSpace;
    return fit;
}

Image MapSurface::into(MapKind space, const Image& plain, const glm::mat3& objectFromMap) const {
    Image result = plain;
    std::vector<std::uint8_t> covered(std::size_t(plain.width) * plain.height);
    raster_.forEachTexel([&](int x, int y, const SurfacePoint& point) {
        const glm::vec4 texel = plain.pixel(x, y);
        const glm::mat3 frame = frameAt(mesh_, point);
        const std::optional<glm::vec3> moved = space == MapKind::ObjectSpace
                                                   ? unitOrZero(frame * normalOf(texel))
                                                   : solveNormalTangent(frame, objectFromMap * normalOf(texel));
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
