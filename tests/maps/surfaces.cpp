#include "tests/maps/surfaces.hpp"

#include <random>

#include <turbojpeg.h>

#include "renderer/export/export.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/image/color.hpp"
#include "tests/geometry/shapes.hpp"

namespace tbn::test {
namespace {

glm::vec2 centreOf(int x, int y, glm::ivec2 size) {
    return (glm::vec2(x, size.y - 1 - y) + 0.5f) / glm::vec2(size);
}

Image painted(glm::ivec2 size, int channels, Depth depth, const std::function<glm::vec4(int, int)>& colorAt) {
    Image image(size.x, size.y, channels, depth);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) image.setPixel(x, y, colorAt(x, y));
    }
    return image;
}

glm::vec4 colorOf(glm::vec3 normal) {
    return {glm::normalize(normal) * 0.5f + 0.5f, 1};
}

}  // namespace

Image normalMapOf(const Heights& heights, int side, Depth depth) {
    const float step = 0.5f / static_cast<float>(side);
    return painted(glm::ivec2(side), 3, depth, [&](int x, int y) {
        const glm::vec2 at = centreOf(x, y, glm::ivec2(side));
        const auto fall = [&](glm::vec2 along) { return heights(at - step * along) - heights(at + step * along); };
        return colorOf({fall({1, 0}), fall({0, 1}), 2 * step});
    });
}

Image greyMapOf(const Heights& heights, int side, Depth depth) {
    return painted(glm::ivec2(side), 1, depth,
                   [&](int x, int y) { return glm::vec4(heights(centreOf(x, y, glm::ivec2(side)))); });
}

float dome(glm::vec2 at) {
    return 0.06f * (1 + std::cos(pi * std::min(1.0f, glm::length(at - 0.5f) / 0.4f)));
}

Heights randomSurface(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](float low, float high) { return low + (high - low) * float(random() % 10000) / 10000; };
    const float slope = between(0.3f, 1.2f);
    const float cells = std::floor(between(5, 12));
    const float angle = between(0, pi);
    std::vector<glm::vec3> waves(24);
    for (glm::vec3& wave : waves) {
        const float direction = seed % 5 == 1 ? angle + between(-0.5f, 0.5f) : between(0, pi);
        wave = {between(15, 130) * glm::vec2(std::cos(direction), std::sin(direction)), between(0, 2 * pi)};
    }
    return [=](glm::vec2 at) {
        const glm::vec2 grid = at * cells;
        if (seed % 5 == 2) return slope / cells * dome(glm::fract(grid));
        if (seed % 5 == 4) return slope / cells / 8 * std::sin(2 * pi * grid.x) * std::sin(pi * grid.y);
        if (seed % 5 == 3) {
            const glm::vec2 brick = glm::fract(glm::vec2((grid.x + std::floor(grid.y)) / 2, grid.y));
            const glm::vec2 rise = glm::smoothstep(0.0f, 0.3f, glm::min(brick, 1.0f - brick) * glm::vec2(2, 1));
            return slope / cells / 5 * rise.x * rise.y;
        }
        float height = 0;
        for (const glm::vec3& wave : waves)
            height += std::sin(glm::dot(wave, glm::vec3(at, 1))) / glm::length(glm::vec2(wave));
        return slope / 10 * height;
    };
}

Image recolored(const Image& image, const std::function<glm::vec4(glm::vec4)>& change, int channels) {
    return painted(image.size(), channels, image.depth, [&](int x, int y) { return change(image.pixel(x, y)); });
}

Image greenFlipped(const Image& image) {
    return recolored(
        image, [](glm::vec4 c) { return glm::vec4(c.r, 1 - c.g, c.b, c.a); }, image.channels);
}

Image srgbEncoded(const Image& image) {
    return recolored(
        image, [](glm::vec4 c) { return glm::vec4(srgbFromLinear(c.r), srgbFromLinear(c.g), srgbFromLinear(c.b), 1); });
}

Image afterJpeg(const Image& image, int quality, bool subsampled) {
    tjhandle encoder = tjInitCompress();
    unsigned char* file = nullptr;
    unsigned long size = 0;
    tjCompress2(encoder, image.samples<std::uint8_t>().data(), image.width, 0, image.height, TJPF_RGB, &file, &size,
                subsampled ? TJSAMP_420 : TJSAMP_444, quality, 0);
    Image result = decodeImage(std::as_bytes(std::span(file, size)), "JPEG");
    tjFree(file);
    tjDestroy(encoder);
    return result;
}

double largestDegrees(const Image& a, const Image& b, const std::function<bool(glm::vec2)>& counts) {
    double largest = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            if (counts && !counts(centreOf(x, y, a.size()))) continue;
            largest =
                std::max(largest, degreesBetween(glm::vec3(a.pixel(x, y)) - 0.5f, glm::vec3(b.pixel(x, y)) - 0.5f));
        }
    }
    return largest;
}

Model modelOf(Mesh mesh, const Image& normalMap, bool gltf) {
    Model model{.path = "model", .prescribesConvention = gltf};
    model.parts.push_back({"Part", std::move(mesh), 0, {glm::dmat4(1)}});
    model.materials.emplace_back().texture(Slot::Normal) = TextureUse();
    model.images.push_back({.name = "map", .embedded = std::make_shared<const Bytes>(encodePng(normalMap))});
    return model;
}

Path writeGlb(const TempFolder& folder, const Path& name, Model model) {
    model.prescribesConvention = false;
    std::vector<std::string> warnings;
    return folder.write(name, exportGlb(model, {std::vector<MeshEdit>(model.parts.size())}, warnings));
}

Mesh cubeSphere() {
    Mesh sphere = makeCube(8, [](glm::vec3 point) { return glm::normalize(point); });
    sphere.normals = sphere.positions;
    sphere.startsQuad.clear();
    return sphere;
}

Image bakedOnSphere(const std::function<glm::vec3(glm::vec3)>& normalAt, MapKind space, Depth depth) {
    constexpr glm::ivec2 size(192, 128);
    return painted(size, 3, depth, [&](int x, int y) {
        // The inverse of makeCube's atlas, continued into the gaps between its islands.
        const glm::vec2 place = centreOf(x, y, size) * glm::vec2(3, 2);
        const glm::ivec2 face(place);
        const glm::vec2 at = (glm::fract(place) - 0.5f) / 0.45f;
        const int uAxis = (face.x + 1 + face.y) % 3;
        glm::vec3 point(face.y == 0 ? 1 : -1);
        point[uAxis] = at.x;
        point[(face.x + 2 - face.y) % 3] = at.y;

        const glm::vec3 n = glm::normalize(point);
        const glm::vec3 t = glm::normalize(flattened(glm::mat3(1)[uAxis], n));
        return colorOf(space == MapKind::ObjectSpace ? normalAt(n) : normalAt(n) * glm::mat3(t, glm::cross(n, t), n));
    });
}

glm::vec3 lumpy(glm::vec3 unit) {
    const glm::vec3 s = glm::sin(7.0f * unit + 1.0f);
    const glm::vec3 c = glm::cos(7.0f * unit + 1.0f);
    return unit - 0.6f * flattened({c.x * s.y * s.z, s.x * c.y * s.z, s.x * s.y * c.z}, unit);
}

std::vector<std::string> codesOf(const std::vector<Finding>& findings) {
    std::vector<std::string> codes;
    codes.reserve(findings.size());
    for (const Finding& finding : findings)
        codes.push_back(fmt::format("{} {}", nameOf(finding.severity), finding.code));
    return codes;
}

}  // namespace tbn::test
