// Each lesson's test asserts what its text claims.

#include "renderer/scene/catalog.hpp"
#include "tests/draw/studio.hpp"

namespace tbn::test {
namespace {

using glm::dvec3;

class Lessons : public Studio {
protected:
    static Scene lesson(const std::string& name, const std::vector<std::string>& assignments = {}) {
        Scene scene = with(with(lessonScene(name), {"labels=none"}), assignments);
        scene.resolution = {320, 240};
        scene.samples = 1;
        return scene;
    }

    /// Both panes' readings, for every pixel of a coarse grid that shows a surface in both.
    std::vector<std::vector<Probe>> survey(const Scene& scene) {
        prepare(scene);
        const glm::ivec2 size = paneRects(scene)[0].size;
        std::vector<std::vector<Probe>> all;
        for (int i = 0; i < 100; ++i) {
            std::vector<Probe> probes = renderer.probe(scene, stage, size * (2 * glm::ivec2(i % 10, i / 10) + 1) / 20);
            if (probes[0].hit && probes[1].hit) all.push_back(std::move(probes));
        }
        EXPECT_GT(all.size(), 10U);
        return all;
    }
};

TEST_F(Lessons, EachRendersAndItsControlChangesThePicture) {
    for (const std::string& name : catalog().lessons) {
        Scene scene = lesson(name);
        const Image before = render(scene);
        const Parameter* parameter = stage.panes[0].technique->find(scene.lesson->tryParameter);
        ASSERT_NE(parameter, nullptr) << name;
        const std::string other = parameter->isDiscrete()      ? parameter->choices[1]
                                  : parameter->name == "gloss" ? "3"
                                                               : "0.3";
        EXPECT_GT(distance(render(with(scene, {parameter->name + "=" + other})), before).mean, 0.2) << name;
    }
}

TEST_F(Lessons, TheTwoSpacesAgreeButForInterpolation) {
    const Difference sphere = difference(lesson("two-spaces"));
    EXPECT_LT(sphere.mean, 1);
    EXPECT_GT(sphere.maximum, 0);
}

TEST_F(Lessons, AsPublishedTheyDifferBecauseOneNormalIsNotUnit) {
    EXPECT_GT(difference(lesson("as-published")).mean, 10);
    EXPECT_GT(difference(lesson("as-published", {"gloss=32"})).maximum, 100);
    EXPECT_LT(difference(lesson("as-published", {"gloss=32", "normal_decode=normalize"})).mean, 1);
    EXPECT_GT(difference(lesson("as-published", {"gloss=32", "normal_decode=normalize", "model.scale=1,0.4,1"})).mean,
              3);
}

TEST_F(Lessons, OnlyTheTransposeGivesPureRedAndTheRightLight) {
    double strayed = 0;
    double mislit = 0;
    for (const auto& panes : survey(lesson("column-major"))) {
        EXPECT_TRUE(near(reading(panes[1], "product"), {1, 0, 0}, 0.01));
        strayed = std::max(strayed, glm::distance(reading(panes[0], "product"), dvec3(1, 0, 0)));
        const dvec3 sun = glm::normalize(dvec3(-0.5, 0.6, 0.62));
        EXPECT_LT(degreesBetween(reading(panes[3], "light_world"), sun), 2);
        mislit = std::max(mislit, degreesBetween(reading(panes[2], "light_world"), sun));
    }
    EXPECT_GT(strayed, 1);
    EXPECT_GT(mislit, 45);
}

TEST_F(Lessons, OnlyTheInverseTransposeKeepsNormalsPerpendicular) {
    double worst = 0;
    for (const auto& panes : survey(lesson("normal-matrix"))) {
        const dvec3 gradient = reading(panes[0], "position_world") / dvec3(1, 0.35 * 0.35, 1);
        EXPECT_LT(degreesBetween(reading(panes[0], "normal_world"), gradient), 1);
        worst = std::max(worst, degreesBetween(reading(panes[1], "normal_world"), gradient));
    }
    EXPECT_GT(worst, 40);
    EXPECT_LE(difference(lesson("normal-matrix", {"model.scale=0.7"})).maximum, 1);
}

TEST_F(Lessons, RebuildingZMakesSlopesSteeper) {
    for (const auto& panes : survey(lesson("rebuild-z"))) {
        const dvec3 m = reading(panes[0], "texel") * 2.0 - 1.0;
        // Filtering shortens a texel, and so steepens it, by another route.
        if (glm::length(m) < 0.99) continue;
        EXPECT_LE(reading(panes[1], "mapped_normal_tangent").z, reading(panes[0], "mapped_normal_tangent").z + 0.002);
    }
    EXPECT_GT(difference(lesson("rebuild-z")).mean, 2 * difference(lesson("rebuild-z", {"bump_scale=1"})).mean);
}

TEST_F(Lessons, DirectionsPerVertexChangeNoPixel) {
    EXPECT_LE(difference(lesson("directions", {"gloss=256"})).maximum, 1);
}

TEST_F(Lessons, TheTwoKindsOfMapHoldTheSameNormals) {
    EXPECT_GT(difference(lesson("object-space")).mean, 50);
    EXPECT_LT(difference(lesson("object-space", {"difference.unit=degrees"})).mean, 1);
}

TEST_F(Lessons, TheMapBringsTheLightMeshCloseToTheDenseOne) {
    const Scene scene = lesson("dense-and-light", {"difference.unit=degrees"});
    EXPECT_LT(difference(scene).mean, difference(with(scene, {"bump_scale=0"})).mean / 2);
}

TEST_F(Lessons, FlippedGreenBreaksOnlyTheSlopeAlongV) {
    for (const auto& panes : survey(lesson("flipped-green"))) {
        EXPECT_TRUE(near(reading(panes[0], "mapped_normal_tangent"),
                         reading(panes[1], "mapped_normal_tangent") * dvec3(1, -1, 1), 0.03));
    }
    EXPECT_GT(difference(lesson("flipped-green")).mean, 3);
}

TEST_F(Lessons, IgnoringWTurnsTheBitangentOverOnTheMirroredHalf) {
    std::set<double> signs;
    for (const auto& panes : survey(lesson("mirrored-uvs"))) {
        const double w = reading(panes[0], "handedness").x;
        signs.insert(w);
        EXPECT_TRUE(near(reading(panes[0], "bitangent_world"), {0, 1, 0}));
        EXPECT_TRUE(near(reading(panes[1], "bitangent_world"), {0, w, 0}));
    }
    EXPECT_EQ(signs.size(), 2U);
}

TEST_F(Lessons, AWideLightSurvivesBlendingAndANarrowOneDoesNot) {
    const Difference narrow = difference(lesson("secondary-lights"));
    EXPECT_GT(narrow.maximum, 60);
    EXPECT_LT(difference(lesson("secondary-lights", {"point1.color=0", "point2.color=0"})).mean, narrow.mean / 5);
}

TEST_F(Lessons, AReflectedRayIsTheViewMirroredAndOnlyPerPixelSeesTheMap) {
    for (const auto& panes : survey(lesson("reflection"))) {
        const auto mirrored = [&](const char* normal) {
            return glm::reflect(-reading(panes[1], "view_world"), glm::normalize(reading(panes[1], normal)));
        };
        EXPECT_LT(degreesBetween(reading(panes[0], "ray_world"), mirrored("normal_world")), 1);
        EXPECT_LT(degreesBetween(reading(panes[1], "ray_world"), mirrored("mapped_normal_world")), 0.1);
    }
}

TEST_F(Lessons, AtARatioOfOneTheKnotDisappears) {
    const Scene scene = lesson("refraction", {"refract_ratio=1", "ambient=0"});
    const Image sky = render(with(scene, {"channel=color", "refract_ratio=1"}));
    Scene empty = scene;
    empty.camera = viewOf(scene, stage).camera();
    const Image without = render(with(empty, {"model.scale=0.0001"}));
    EXPECT_LT(distance(sky, without).mean, 0.5);
    EXPECT_GT(distance(render(lesson("refraction")), without).mean, 3);
}

TEST_F(Lessons, FresnelRisesFromItsScaleTowardsTheRim) {
    double brightest = 0;
    for (const auto& panes : survey(lesson("fresnel"))) {
        const double degrees = degreesBetween(reading(panes[0], "view_world"), reading(panes[0], "normal_world"));
        const double weight = reading(panes[0], "fresnel").x;
        if (degrees < 40) {
            EXPECT_NEAR(weight, 0.12, 0.001);
        }
        brightest = std::max(brightest, weight);
    }
    EXPECT_GT(brightest, 0.2);
}

}  // namespace
}  // namespace tbn::test
