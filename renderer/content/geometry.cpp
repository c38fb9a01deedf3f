#include "renderer/content/geometry.hpp"

#include <algorithm>

#include "renderer/base/parallel.hpp"
#include "renderer/import/import.hpp"

namespace tbn {
namespace {

double radiusAbout(glm::dvec3 centre, std::span<const glm::vec3> points) {
    double squared = 0;
    for (const glm::vec3& point : points) {
        const glm::dvec3 offset = glm::dvec3(point) - centre;
        squared = std::max(squared, glm::dot(offset, offset));
    }
    return std::sqrt(squared);
}

}  // namespace

double largestStretch(const glm::dmat4& transform) {
    const glm::dmat3 products = glm::transpose(glm::dmat3(transform)) * glm::dmat3(transform);
    const glm::dvec3 sums = glm::abs(products[0]) + glm::abs(products[1]) + glm::abs(products[2]);
    return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

Extent Geometry::extentIn(const glm::dmat4& worldFromModel) const {
    return {extent.box.transformed(worldFromModel), extent.radius * largestStretch(worldFromModel)};
}

Geometry importGeometry(const Path& path, Progress& progress) {
    Geometry geometry{.stamps = {stampOf(path)}};
    geometry.model = importModel(path, progress);
    for (const Path& companion : geometry.model.companions) geometry.stamps.push_back(stampOf(companion));
    for (const ImageSource& image : geometry.model.images) {
        if (image.missing() && !image.placesTried.empty()) geometry.stamps.push_back(stampOf(image.placesTried[0]));
    }
    return geometry;
}

void finishGeometry(Geometry& geometry, TangentSource tangents, const Progress& progress) {
    std::vector<Part>& parts = geometry.model.parts;
    geometry.partBounds.resize(parts.size());
    std::vector<double> radii(parts.size());
    parallelFor(parts.size(), 1, [&](std::size_t i) {
        progress.throwIfCancelled();
        Mesh& mesh = parts[i].mesh;
        mesh = withTangents(std::move(mesh), geometry.model.materials[parts[i].material].normalUvSet(), tangents);
        geometry.partBounds[i] = boundsOf(mesh.positions);
        radii[i] = radiusAbout(geometry.partBounds[i].centre(), mesh.positions);
    });

    Extent& extent = geometry.extent;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        geometry.triangles += parts[i].mesh.triangleCount() * parts[i].worldFromObject.size();
        for (const glm::dmat4& place : parts[i].worldFromObject) {
            extent.box.add(geometry.partBounds[i].transformed(place));
        }
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (const glm::dmat4& place : parts[i].worldFromObject) {
            const glm::dvec3 centre = place * glm::dvec4(geometry.partBounds[i].centre(), 1);
            const double reach = glm::distance(centre, extent.box.centre()) + radii[i] * largestStretch(place);
            extent.radius = std::max(extent.radius, reach);
        }
    }
    extent.radius = std::min(extent.radius, extent.box.radius());
}

}  // namespace tbn
