#include "renderer/bake/bake.hpp"

#include "renderer/bake/painter.hpp"
#include "renderer/base/error.hpp"
#include "renderer/import/import.hpp"

namespace tbn {
namespace {

/// The distance is measured at the texels of a map of this side.
constexpr int probeSide = 256;
/// Fewer misses than this are usual at open borders.
constexpr double worryingShare = 0.05;

void validate(const BakeOptions& options) {
    const glm::ivec2 size = options.size;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::textureSide) {
        throw Error("A map cannot be {} x {}. Choose sides from 1 to {}.", size.x, size.y, limits::textureSide);
    }
    if (options.samples < 1 || options.samples > BakeOptions::maxSamples) {
        throw Error("A texel cannot take {} samples. Choose from 1 to {}.", options.samples, BakeOptions::maxSamples);
    }
    if (options.paddingTexels < 0) throw Error("The padding cannot be negative. Choose 0 for none.");
    if (const double distance = options.maxDistance.value_or(1);
        std::isnan(distance) || distance <= 0 || distance > 1e15) {
        throw Error("Rays cannot go a distance of {}. Give a positive one, or none to have it measured.", distance);
    }
}

std::string pointText(glm::dvec3 point) {
    return fmt::format("({:.4g}, {:.4g}, {:.4g})", point.x, point.y, point.z);
}

Error noOverlap(const Model& dense, const Model& light) {
    const auto whereIs = [](const Model& model) {
        const Bounds bounds = worldBounds(model);
        return fmt::format("{:.4g} across at {}", 2 * bounds.radius(), pointText(bounds.centre()));
    };
    return Error(
        "{} and {} do not overlap: next to no ray from the light model meets the front of the dense one. The dense one "
        "is {}, "
        "and the light one {}. Give them the same place, units and facing, or raise --max-distance.",
        dense.path.string(), light.path.string(), whereIs(dense), whereIs(light));
}

/// The middle of each triangle, in order.
std::vector<SurfacePoint> middlesOf(const LightSurface& surface) {
    std::vector<SurfacePoint> points(surface.triangles.size());
    for (std::uint32_t triangle = 0; triangle < points.size(); ++triangle) {
        points[triangle] = {triangle, glm::vec3(1.0f / 3)};
    }
    return points;
}

/// Where UVs overlap, a triangle with no dense surface over it gives way: only half of a mirrored model need be dense.
std::vector<bool> uncoveredTriangles(const LightSurface& surface, const Projector& projector, float maxDistance) {
    std::vector<bool> uncovered;
    for (const Projector::Match& match : projector.project(middlesOf(surface), maxDistance)) {
        uncovered.push_back(!match.hit);
    }
    return uncovered;
}

/// Points all over the part of the surface that is baked.
std::vector<SurfacePoint> probesOf(const LightSurface& surface, const std::vector<bool>& givesWay) {
    std::vector<SurfacePoint> points(probeSide * probeSide);
    UvRaster(surface.uvs, glm::ivec2(probeSide), givesWay).forEachTexel([&](int x, int y, const SurfacePoint& point) {
        points[y * probeSide + x] = point;
    });
    std::erase_if(points, std::logical_not());
    for (const SurfacePoint& middle : middlesOf(surface)) {
        if (signedDoubleArea(surface.uvs[middle.triangle]) != 0) points.push_back(middle);
    }
    return points;
}

}  // namespace

BakedMap bakeNormalMap(const Model& dense, const Model& light, const BakeOptions& options, Progress& progress) {
    validate(options);
    progress.report("Preparing the models", 0);
    const LightSurface surface = lightSurfaceOf(light, worldBounds(dense), options);
    const Projector projector(dense, light, surface, progress);

    std::optional<float> maxDistance = options.maxDistance;
    const std::vector<bool> givesWay =
        uncoveredTriangles(surface, projector, maxDistance.value_or(projector.widestGap()));
    if (!maxDistance) maxDistance = projector.measureDistance(probesOf(surface, givesWay));
    if (!maxDistance) throw noOverlap(dense, light);

    const UvRaster raster(surface.uvs, options.size, givesWay);
    BakedMap baked = paintMap(surface, raster, projector, *maxDistance, options, progress);
    if (baked.missedShare == 1) throw noOverlap(dense, light);
    baked.warnings = surface.warnings;
    if (baked.missedShare > worryingShare) {
        baked.warnings.push_back(
            fmt::format("{:.0f}% of the rays missed, and the map keeps the light model's normals there. Check that the "
                        "dense model covers it and faces outwards.",
                        100 * baked.missedShare));
    }
    return baked;
}

BakedMap bakeFiles(const BakeFiles& files, BakeOptions options, Progress& progress) {
    const Model light = importModel(files.light, progress);
    std::optional<Model> cage;
    if (!files.cage.empty()) options.cage = &cage.emplace(importModel(files.cage, progress));
    const Model dense = importModel(files.dense, progress);
    BakedMap baked = bakeNormalMap(dense, light, options, progress);
    for (const Model* model : {&dense, &light}) {
        baked.warnings.insert(baked.warnings.begin(), model->warnings.begin(), model->warnings.end());
    }
    return baked;
}

std::string describe(const BakedMap& baked) {
    const auto percent = [](double share) {
        return share > 0 && share < 1e-4 ? "under 0.01%" : fmt::format("{:.2f}%", 100 * share);
    };
    std::string text =
        fmt::format("Ray distance: {:.4g}\nRays missed: {}\n", baked.maxDistance, percent(baked.missedShare));
    for (const MissedPatch& patch : baked.missedPatches) {
        text += fmt::format("  {} {}around UV ({:.3f}, {:.3f}), at {}\n", percent(patch.share),
                            patch.part.empty() ? "" : "on \"" + patch.part + "\" ", patch.uv.x, patch.uv.y,
                            pointText(patch.positionWorld));
    }
    return text;
}

}  // namespace tbn
