#include <cstdlib>
#include <cstring>
#include <random>

#include "renderer/import/import.hpp"
#include "tests/geometry/blender.hpp"
#include "tests/geometry/shapes.hpp"

namespace tbn::test {
namespace {

template <typename T>
std::vector<T> readArray(const Path& path) {
    const Bytes bytes = readFile(path);
    std::vector<T> values(bytes.size() / sizeof(T));
    std::memcpy(static_cast<void*>(values.data()), bytes.data(), values.size() * sizeof(T));
    return values;
}

/// Counts the corners, of triangles with an area in space and in UVs, whose tangents are the reference's.
struct Agreement {
    double corners = 0;
    double agreeing = 0;

    void add(const Mesh& mesh, std::span<const glm::vec4> reference) {
        const std::vector<glm::vec4> ours = cornerTangents(mesh);
        ASSERT_EQ(ours.size(), reference.size());
        for (std::size_t corner = 0; corner < ours.size(); ++corner) {
            ASSERT_NEAR(glm::length(glm::vec3(ours[corner])), 1, 1e-4);
            if (signedDoubleArea(atCorners(mesh, mesh.uvs[0], corner / 3)) == 0) continue;
            if (areaNormal(atCorners(mesh, mesh.positions, corner / 3)) == glm::vec3(0)) continue;
            const double degrees = degreesBetween(glm::vec3(ours[corner]), glm::vec3(reference[corner]));
            corners += 1;
            agreeing += degrees < 0.1 && ours[corner].w == reference[corner].w ? 1 : 0;
        }
    }
};

std::vector<glm::vec4> npmTangents(const Mesh& mesh, const std::string& nodeModules) {
    const Mesh loose = unindexed(mesh);
    Bytes bytes;
    for (const auto array : {as_bytes(std::span(loose.positions)), as_bytes(std::span(loose.normals)),
                             as_bytes(std::span(loose.uvs[0]))}) {
        bytes.insert(bytes.end(), array.begin(), array.end());
    }
    const TempFolder folder;
    const Outcome outcome = run({"node", sourceFolder() / "tests/geometry/mikktspace_reference.js", nodeModules,
                                 folder.write("corners", bytes), folder / "tangents"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return readArray<glm::vec4>(folder / "tangents");
}

/// A model's parts that have UVs, as one mesh of triangles with the normal map's UV set first.
Mesh joinedTriangles(const Model& model) {
    Mesh all;
    for (const Part& part : model.parts) {
        Mesh mesh = part.mesh;
        mesh.uvs[0] = part.mesh.uvs[model.materials[part.material].normalUvSet()];
        if (!mesh.uvs[0].empty()) append(all, mesh);
    }
    all.startsQuad.clear();
    return all;
}

TEST(TangentsReference, EverySampleModelAgreesWithNpmMikkTSpace) {
    const char* nodeModules = std::getenv("TBNLAB_NODE_MODULES");
    if (nodeModules == nullptr || sampleData().empty()) GTEST_SKIP() << "needs the sample data and npm's mikktspace";
    double corners = 0;
    for (const Path& path : std::filesystem::recursive_directory_iterator(sampleData() / "models")) {
        if (!hasModelExtension(path) || path.parent_path().filename() == "BoxDraco") continue;  // It has no UVs.
        Progress progress;
        const Mesh mesh = joinedTriangles(importModel(path, progress));
        if (mesh.indices.empty()) continue;
        Agreement agreement;
        agreement.add(mesh, npmTangents(mesh, nodeModules));
        fmt::print("{}: {} of {} corners\n", path.filename().string(), agreement.agreeing, agreement.corners);
        EXPECT_GE(agreement.agreeing, 0.999 * agreement.corners) << path;
        corners += agreement.corners;
    }
    EXPECT_GT(corners, 10000);
}

TEST(TangentsReference, BentQuadsWithMirroredUvsAgreeWithBlender) {
    if (!hasBlender()) GTEST_SKIP() << "needs Blender";
    Mesh quads = withMirroredUvs(makeGrid({40, 30}, [](glm::vec2 at) {
        return glm::vec3(at.x + 0.2f * at.y * at.y, at.y, 0.1f * std::sin(9 * at.x) * std::sin(11 * at.y));
    }));
    std::mt19937 random(1);
    std::uniform_real_distribution<float> shake(-0.007f, 0.007f);
    for (glm::vec2& uv : std::span(quads.uvs[0]).first(600)) uv += glm::vec2{shake(random), shake(random)};

    const TempFolder folder;
    runInBlender("tests/geometry/blender_tangents.py", {folder.write("quads.obj", objOf(quads)), folder / "corners"});

    // Blender rounds normals as it stores them, so both sides start from what it holds.
    struct Corner {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;
        glm::vec4 tangent;
    };
    const std::vector<Corner> corners = readArray<Corner>(folder / "corners");
    ASSERT_EQ(corners.size(), 4U * 40 * 30);
    Mesh mesh{.startsQuad = quads.startsQuad};
    std::vector<glm::vec4> reference;
    for (std::uint32_t first = 0; first < corners.size(); first += 4) {
        for (const Corner& corner : std::span(corners).subspan(first, 4)) {
            mesh.positions.push_back(corner.position);
            mesh.normals.push_back(corner.normal);
            mesh.uvs[0].push_back(corner.uv);
        }
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
            mesh.indices.push_back(first + corner);
            reference.push_back(corners[first + corner].tangent);
        }
    }
    Agreement agreement;
    agreement.add(mesh, reference);
    fmt::print("{} of {} corners\n", agreement.agreeing, agreement.corners);
    EXPECT_GE(agreement.agreeing, 0.999 * static_cast<double>(reference.size()));
}

}  // namespace
}  // namespace tbn::test
