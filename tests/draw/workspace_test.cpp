#include "app/ui/workspace.hpp"

#include <thread>

#include "renderer/base/text.hpp"
#include "renderer/content/diagnosis.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/scene/catalog.hpp"
#include "tests/draw/props.hpp"
#include "tests/draw/studio.hpp"

namespace tbn::test {
namespace {

using testing::HasSubstr;

class Workspaces : public Studio {
protected:
    /// Does what the window does from frame to frame, until nothing is being read, and returns the middle pixel.
    glm::dvec3 settle(Workspace& workspace) {
        workspace.reloadIfSaved();
        for (workspace.update(renderer); workspace.reading() != nullptr; workspace.update(renderer)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return renderer.capture(workspace.scene(), workspace.stage()).pixel(middle.x, middle.y);
    }

    Path writeTechnique(const std::string& expression) const {
        return prop.folder.write("own.glsl",
                                 "//@ raw_output\nuniform float amount = 1; //@ range(0, 1)\n//@ vertex\n"
                                 "void vertex(Vertex v) {}\n//@ fragment\nvec3 shade(Surface s) {\n"
                                 "    float own = amount; PROBE(own);\n    return " +
                                     expression + ";\n}\n");
    }

    Prop prop;
    Messages messages;
};

TEST_F(Workspaces, AUsersTechniqueIsLoadedEditedBrokenAndMended) {
    const Path file = writeTechnique("vec3(own, 0, 0)");
    Workspace workspace(sceneOf(prop.write(), file), messages);
    EXPECT_TRUE(near(settle(workspace), {1, 0, 0}));
    workspace.setValues({{"amount", Numbers{0.2}}});
    EXPECT_TRUE(near(settle(workspace), {0.2, 0, 0}));
    EXPECT_TRUE(near(reading(renderer.probe(workspace.scene(), workspace.stage(), middle)[0], "own"), glm::dvec3(0.2)));

    writeTechnique("vec3(0.0, own, 0)");
    EXPECT_TRUE(near(settle(workspace), {0, 0.2, 0}));

    writeTechnique("undeclared");
    EXPECT_TRUE(near(settle(workspace), {0, 0.2, 0}));
    EXPECT_THAT(messages.error, HasSubstr(file.string() + ":8: "));

    // Other changes go on working meanwhile, and the error stays in view.
    workspace.openFiles({catalog().shapes[1]});
    EXPECT_TRUE(near(settle(workspace), {0, 0.2, 0}));
    EXPECT_EQ(workspace.scene().model, catalog().shapes[1]);
    EXPECT_THAT(messages.error, HasSubstr(":8: "));

    writeTechnique("vec3(0, 0, own)");
    EXPECT_TRUE(near(settle(workspace), {0, 0, 0.2}));
    EXPECT_EQ(messages.error, "");
}

TEST_F(Workspaces, ASavedTextureOrModelReloadsAndTheCameraStays) {
    Scene scene = sceneOf(prop.normalMap(uniformMap({0.6, 0, 0.8})).write(), "world-space", {"channel=texel"});
    scene.camera = {};
    Workspace workspace(scene, messages);
    EXPECT_TRUE(near(settle(workspace), {0.8, 0.5, 0.9}, 0.005));
    const View view = viewOf(workspace.scene(), workspace.stage());

    prop.folder.write("0.png", encodePng(converted(uniformMap({0, 0.6, 0.8}), 3, Depth::U8)));
    EXPECT_TRUE(near(settle(workspace), {0.5, 0.8, 0.9}, 0.005));
    static_cast<void>(prop.set("/nodes/0/scale", "[3, 3, 3]").write());
    settle(workspace);
    EXPECT_EQ(extentOf(workspace.scene(), workspace.stage()).box.max.x, 3);
    EXPECT_EQ(viewOf(workspace.scene(), workspace.stage()), view);
}

TEST_F(Workspaces, AFailedOrCancelledLoadLeavesThePreviousModel) {
    Workspace workspace(sceneOf(prop.write()), messages);
    const glm::dvec3 before = settle(workspace);
    workspace.openFiles({prop.folder.write("broken.glb", "glTF")});
    EXPECT_EQ(settle(workspace), before);
    EXPECT_THAT(messages.error, HasSubstr("broken.glb"));

    std::atomic<bool> released = false;
    workspace.open([&](Scene& scene) {
        released.wait(false);
        scene.model = catalog().shapes[1];
    });
    workspace.update(renderer);
    ASSERT_NE(workspace.reading(), nullptr);
    workspace.reading()->cancel();
    released = true;
    released.notify_all();
    EXPECT_EQ(settle(workspace), before);
    EXPECT_EQ(workspace.scene().model, prop.folder / "model.gltf");
}

TEST_F(Workspaces, LeavingTheLessonsBringsTheEarlierSceneBack) {
    const Scene own = sceneOf(prop.write(), "fresnel", {"fresnel_scale=0.1"});
    Workspace workspace(own, messages);
    settle(workspace);
    for (const char* name : {"column-major", "directions"}) {
        workspace.showLesson(name);
        settle(workspace);
        EXPECT_EQ(workspace.scene().panes, lessonScene(name).panes);
    }
    workspace.leaveLessons();
    settle(workspace);
    EXPECT_EQ(workspace.scene(), own);
}

TEST_F(Workspaces, TheDoctorsPreviewShowsAFlippedMapBeforeAndAfter) {
    prop.normalMap(paintImage(
        {128, 128}, [](glm::dvec2 uv) { return texelOf(domeNormal(2.0 * uv - 1.0) * glm::dvec3(1, -1, 1)); }));
    Scene scene = sceneOf(prop.write(), "lambert");
    Progress progress;
    const Diagnosis diagnosis = diagnose(scene.model, {}, progress);
    EXPECT_TRUE(diagnosis.modelFixable);
    EXPECT_THAT(diagnosis.fixableMaps, testing::ElementsAre(prop.folder / "0.png"));
    ASSERT_EQ(diagnosis.report.findings.at(0).code, "green-flipped");

    showBeforeAndAfter(scene, previewOf(diagnosis.report, diagnosis.report.findings[0]).value());
    const glm::ivec2 above = pixelOf(scene, {0, 0.4, 0});
    EXPECT_NEAR(reading(probe(scene, above, 0), "mapped_normal_world").y, -0.4, 0.03);
    EXPECT_NEAR(reading(probe(scene, above, 1), "mapped_normal_world").y, 0.4, 0.03);
}

}  // namespace
}  // namespace tbn::test
