#include <csignal>
#include <fstream>
#include <set>
#include <thread>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <sys/wait.h>
#include <unistd.h>

#include "renderer/base/text.hpp"
#include "renderer/import/worker.hpp"
#include "tests/import/importing.hpp"

namespace tbn::test {
namespace {

namespace fs = std::filesystem;

/// Debian's assimp-testmodels.
const Path testModels = "/usr/share/assimp/models";

std::set<Path> modelsUnder(const Path& folder) {
    std::set<Path> models;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && hasModelExtension(entry.path())) models.insert(entry.path());
    }
    return models;
}

/// The reference, in a process of its own because it leaks and may crash.
bool assimpFindsTriangles(const Path& path) {
    const pid_t child = fork();
    if (child == 0) {
        ::Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile(path, aiProcess_Triangulate | aiProcess_ValidateDataStructure);
        for (unsigned i = 0; scene != nullptr && i < scene->mNumMeshes; ++i) {
            if ((scene->mMeshes[i]->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0) _exit(EXIT_SUCCESS);
        }
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status == 0;
}

TEST(TestModels, WhateverAssimpLoadsIsLoadedAndTheRestIsExplained) {
    if (!isFolder(testModels)) GTEST_SKIP() << "assimp-testmodels is not installed";
    const std::set<Path> brokenOnPurpose = {"invalid", "IndexOutOfRange", "BoxWithInfinites-glTF-Binary"};
    int loaded = 0;
    for (const Path& path : modelsUnder(testModels)) {
        if (brokenOnPurpose.contains(path.parent_path().filename())) continue;
        try {
            EXPECT_TRUE(isSound(imported(path)));
            ++loaded;
        } catch (const Error& error) {
            const std::string message = error.what();
            EXPECT_THAT(message, testing::StartsWith(path.string() + ":"));
            EXPECT_THAT(message, testing::Not(HasSubstr("the importer")));
            const bool isByDesign = message.find("Save it as UTF-8") != std::string::npos ||
                                    message.find("requires KHR_draco") != std::string::npos;
            EXPECT_TRUE(isByDesign || !assimpFindsTriangles(path)) << message;
        }
    }
    EXPECT_GE(loaded, 300);
}

TEST(TestModels, CutAtFifteenLengthsTheyAreSoundOrRefused) {
    if (!isFolder(testModels)) GTEST_SKIP() << "assimp-testmodels is not installed";
    const TempFolder folder;
    for (const Path name :
         {"glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf",
          "OBJ/spider.obj", "FBX/box.fbx", "Collada/duck.dae", "PLY/cube.ply", "PLY/cube_binary.ply",
          "STL/sphereWithHole.stl", "STL/Spider_binary.stl", "3DS/fels.3ds"}) {
        const Bytes whole = readFile(testModels / name);
        const bool statesItsLength = extensionOf(name) != ".obj" && extensionOf(name) != ".fbx";
        for (std::size_t sixteenths = 1; sixteenths < 16; ++sixteenths) {
            const Path cut = folder.write(name, asText(whole).substr(0, whole.size() * sixteenths / 16));
            const std::string error = errorOf([&] { EXPECT_TRUE(isSound(imported(cut))); });
            if (statesItsLength) {
                EXPECT_THAT(error, HasSubstr(cut.string())) << sixteenths;
            }
            EXPECT_THAT(error, testing::Not(HasSubstr("got stuck"))) << sixteenths;
        }
    }
}

TEST(SampleModels, OpenWithEveryTexture) {
    if (sampleData().empty()) GTEST_SKIP() << "TBNLAB_TEST_DATA is not set";
    const std::set<Path> paths = modelsUnder(sampleData() / "models");
    EXPECT_THAT(paths, testing::Not(IsEmpty()));
    for (const Path& path : paths) {
#ifndef TBNLAB_HAS_DRACO
        if (path.parent_path().filename() == "BoxDraco") continue;
#endif
        const Model model = imported(path);
        EXPECT_TRUE(isSound(model));
        for (const ImageSource& image : model.images) EXPECT_FALSE(image.missing()) << path << image.name;
    }
}

class Worker : public testing::Test {
protected:
    /// Enough to keep assimp busy for a good part of a second.
    Worker() {
        std::string text = "solid many\n";
        for (int i = 0; i < 200'000; ++i) {
            text += "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n";
        }
        slowFile = folder.write("slow.stl", text + "endsolid many\n");
    }

    /// Sends a signal to this test's child, once that runs as the worker.
    static void signalWorker(int signal) {
        while (true) {
            pid_t child = 0;
            std::ifstream(fmt::format("/proc/self/task/{}/children", getpid())) >> child;
            std::string command;
            std::ifstream(fmt::format("/proc/{}/cmdline", child)) >> command;
            if (command.find("--import-worker") == std::string::npos) continue;
            kill(child, signal);
            return;
        }
    }

    void TearDown() override { EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "no child is left"; }

    TempFolder folder;
    Path slowFile;
    Progress progress;
};

TEST_F(Worker, IsStoppedPastItsAllowance) {
    EXPECT_THAT(errorOf([&] { return readInWorker(slowFile, {0, 1U << 30}, progress); }), HasSubstr("got stuck"));
    EXPECT_THAT(errorOf([&] { return readInWorker(slowFile, {100, 1}, progress); }), HasSubstr("too much memory"));
}

TEST_F(Worker, ItsDeathBecomesAnError) {
    const std::jthread killer([] { signalWorker(SIGKILL); });
    EXPECT_THAT(refusal(slowFile), HasSubstr("slow.stl: the importer crashed"));
}

TEST_F(Worker, CancellingEndsOneThatNeverAnswers) {
    const std::jthread user([&] {
        signalWorker(SIGSTOP);
        progress.cancel();
    });
    EXPECT_THROW(static_cast<void>(importModel(slowFile, progress)), Cancelled);
}

TEST(Import, ReportsProgressAndStopsMidwayThroughAnObj) {
    const TempFolder folder;
    const Path path = folder.write("long.obj", join(std::vector<std::string>(100'000, "v 0 0 0\nf 1 1 1\n"), ""));
    Progress progress([&](const Progress::Status& status) {
        if (status.fraction > 0) progress.cancel();
    });
    EXPECT_THROW(static_cast<void>(importModel(path, progress)), Cancelled);
    EXPECT_LT(progress.status().fraction, 0.5f);
}

TEST(Import, RefusesWhatIsMissingEmptyOrTooLarge) {
    const TempFolder folder;
    EXPECT_THAT(refusal(folder / "gone.fbx"), HasSubstr("gone.fbx: cannot be read"));
    EXPECT_THAT(refusal(folder.write("empty.glb", "")), HasSubstr("empty.glb: the file is empty"));
    fs::resize_file(folder.write("vast.obj", ""), limits::fileBytes + 1);
    EXPECT_THAT(refusal(folder / "vast.obj"), HasSubstr("past the limit"));
}

}  // namespace
}  // namespace tbn::test
