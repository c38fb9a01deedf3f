#include "renderer/bake/projector.hpp"

#include <algorithm>

namespace tbn {
namespace {

// These are shares of the light model's diagonal.
constexpr float rounding = 1e-5f;       // Nearer than this, two surfaces are one.
constexpr float leastDistance = 0.01f;  // Covers details too small for the probes to find.
constexpr float tallestDetail = 0.1f;   // How high a detail may stand on the dense surface and still be found.

}  // namespace

Projector::Projector(const Model& dense, const Model& light, const LightSurface& surface, Progress& progress)
    : surface_(surface), dense_(dense, surface.originWorld, progress), light_(light, surface.originWorld, progress) {}

std::vector<Ray> Projector::outwardRays(std::span<const SurfacePoint> points, float length) const {
    std::vector<Ray> rays(points.size());
    std::ranges::transform(points, rays.begin(), [&](const SurfacePoint& point) {
        const LightSurface::Triangle& triangle = surface_.triangles[point.triangle];
        const glm::vec3 outward = point.mix(triangle.outward);
        glm::vec3 direction = unitOrZero(outward);
        if (direction == glm::vec3(0)) direction = triangle.frames[0][2];
        return Ray{point.mix(triangle.positions), direction, surface_.caged ? glm::length(outward) : length};
    });
    return rays;
}

// What lies beyond halfway to another light face belongs to that face: the next finger, or a part that cuts in.
void Projector::stopShortOfNeighbours(std::span<Ray> outward) const {
    std::vector<Ray> feelers(outward.size());
    std::ranges::transform(outward, feelers.begin(), [&](const Ray& ray) {
        return Ray{ray.origin + ray.direction * (rounding * surface_.diagonal), ray.direction, 2 * ray.length};
    });
    const std::vector<Hit> neighbours = light_.cast(feelers, Side::Either);
    for (std::size_t i = 0; i < outward.size(); ++i) {
        outward[i].length = std::min(outward[i].length, neighbours[i].distance / 2);
    }
}

std::vector<Projector::Match> Projector::project(std::span<const SurfacePoint> points, float maxDistance) const {
    const std::vector<Ray> outward = outwardRays(points, maxDistance);
    std::vector<Ray> rays = outward;
    if (!surface_.caged) stopShortOfNeighbours(rays);
    for (Ray& ray : rays) {
        const float start = ray.length + rounding * surface_.diagonal;
        ray = {ray.origin + ray.direction * start, -ray.direction, start + maxDistance};
    }
    const std::vector<Hit> hits = dense_.cast(rays, Side::Front);
    std::vector<Match> matches(hits.size());
    for (std::size_t i = 0; i < hits.size(); ++i) {
        matches[i] = {hits[i], rays[i].length - maxDistance - hits[i].distance};
        // In a crevice the shortened ray may have started under the dense surface.
        if (!hits[i] && rays[i].length < outward[i].length + maxDistance) {
            const Hit above = dense_.cast({&outward[i], 1}, Side::Back).front();
            matches[i] = {above, above.distance};
        }
    }
    return matches;
}

// The nearest dense surface gives a generous first guess. Projecting with that finds what stands on top of it too.
std::optional<float> Projector::measureDistance(std::span<const SurfacePoint> points) const {
    std::vector<Ray> rays = outwardRays(points, widestGap());
    for (Ray& ray : rays) ray.origin -= ray.direction * (rounding * surface_.diagonal);
    const std::vector<Hit> above = dense_.cast(rays, Side::Back);
    for (Ray& ray : rays) ray = {ray.origin, -ray.direction, widestGap()};
    const std::vector<Hit> below = dense_.cast(rays, Side::Front);

    std::vector<float> gaps;
    for (std::size_t i = 0; i < rays.size(); ++i) {
        if (above[i] || below[i]) gaps.push_back(std::min(above[i].distance, below[i].distance));
    }
    if (gaps.size() <= points.size() / 100) return std::nullopt;  // So few only graze a model that stands beside.
    const auto wide = gaps.begin() + std::ssize(gaps) * 99 / 100;
    std::ranges::nth_element(gaps, wide);
    const float guess = std::max(2 * *wide, tallestDetail * surface_.diagonal);

    float distance = leastDistance * surface_.diagonal;
    for (const Match& match : project(points, guess)) {
        if (match.hit) distance = std::max(distance, 1.5f * std::abs(match.height));
    }
    return distance;
}

}  // namespace tbn
