#include "tests/draw/studio.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "renderer/base/error.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn::test {

Scene sceneOf(const Path& model, const std::string& technique, const std::vector<std::string>& assignments) {
    return with(
        {.model = model, .panes = {{technique}}, .camera = {eye, glm::dvec3(0)}, .resolution{side, side}, .samples = 1},
        assignments);
}

Scene with(Scene scene, const std::vector<std::string>& assignments) {
    for (const std::string& assignment : assignments) applyAssignment(scene, assignment);
    return scene;
}

glm::ivec2 pixelOf(const Scene& scene, glm::dvec3 pointWorld) {
    const Camera& camera = scene.camera;
    const glm::dvec2 size = paneRects(scene)[0].size;
    const glm::dvec3 place = glm::project(
        pointWorld, glm::lookAt(*camera.position, *camera.focalPoint, camera.viewUp),
        glm::perspective(glm::radians(camera.viewAngleDegrees), size.x / size.y, 0.1, 100.0), glm::dvec4(0, 0, size));
    return {place.x, size.y - place.y};
}

glm::dvec3 reading(const Probe& probe, const std::string& name) {
    const Numbers* numbers = probe.find(name);
    if (numbers == nullptr) throw Error("The probe has no {}.", name);
    if (numbers->size() == 1) return glm::dvec3(numbers->front());
    return {(*numbers)[0], (*numbers)[1], numbers->size() > 2 ? (*numbers)[2] : 0};
}

double degreesBetween(glm::dvec3 a, glm::dvec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

testing::AssertionResult near(glm::dvec3 actual, glm::dvec3 expected, double tolerance) {
    if (glm::all(glm::lessThanEqual(glm::abs(actual - expected), glm::dvec3(tolerance)))) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << spell(valueOf(actual)) << " is not " << spell(valueOf(expected));
}

const Stage& Studio::prepare(const Scene& scene) {
    Progress progress;
    return stage = library.prepare(scene, progress);
}

Probe Studio::probe(const Scene& scene, glm::ivec2 pixel, std::size_t pane) {
    return renderer.probe(scene, prepare(scene), pixel).at(pane);
}

Difference Studio::difference(Scene scene) {
    scene.compare = Compare::Difference;
    return renderer.draw(scene, prepare(scene)).difference.value();
}

}  // namespace tbn::test
