#pragma once

#include <gtest/gtest.h>

#include "renderer/geometry/mesh.hpp"
#include "tests/support/sandbox.hpp"

/// Blender as a reference. Tests that need it skip without it.
namespace tbn::test {

[[nodiscard]] inline bool hasBlender() {
    return run({"sh", "-c", "command -v blender"}).status == 0;
}

/// Runs a script of this repository.
inline void runInBlender(const Path& script, const std::vector<std::string>& arguments) {
    std::vector<std::string> command = {"blender", "--background", "--factory-startup",     "--python-exit-code",
                                        "1",       "--python",     sourceFolder() / script, "--"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Outcome outcome = run(command);
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

/// The text of an OBJ file, for a mesh that is all quads.
[[nodiscard]] inline std::string objOf(const Mesh& mesh) {
    std::string text = "s 1\n";  // Blender bakes faces outside a smoothing group flat, whatever their normals.
    for (const glm::vec3& p : mesh.positions) text += fmt::format("v {} {} {}\n", p.x, p.y, p.z);
    for (const glm::vec3& n : mesh.normals) text += fmt::format("vn {} {} {}\n", n.x, n.y, n.z);
    for (const glm::vec2& uv : mesh.uvs[0]) text += fmt::format("vt {} {}\n", uv.x, uv.y);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 6) {
        text += "f";
        for (const int corner : {0, 1, 2, 5}) {
            const std::uint32_t number = mesh.indices[first + corner] + 1;
            text += fmt::format(" {0}/{1}/{0}", number, mesh.uvs[0].empty() ? "" : std::to_string(number));
        }
        text += "\n";
    }
    return text;
}

}  // namespace tbn::test
