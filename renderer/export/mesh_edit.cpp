#include "renderer/export/mesh_edit.hpp"

#include "renderer/geometry/normals.hpp"
#include "renderer/geometry/tangents.hpp"
#include "renderer/geometry/triangle.hpp"

namespace tbn {

void turn(Mesh& mesh, Turn what) {
    if (what == Turn::Nothing || mesh.normals.empty()) return;
    std::vector<float> agreement(mesh.normals.size());
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const glm::vec3 face = areaNormal(atCorners(mesh, mesh.positions, triangle));
        std::uint32_t* vertices = &mesh.indices[3 * triangle];
        float sum = 0;
        for (int corner = 0; corner < 3; ++corner) {
            const float along = glm::dot(face, mesh.normals[vertices[corner]]);
            agreement[vertices[corner]] += along;
            sum += along;
        }
        if (what == Turn::Faces && sum < 0) std::swap(vertices[1], vertices[2]);
    }
    for (std::size_t vertex = 0; what == Turn::Normals && vertex < agreement.size(); ++vertex) {
        if (agreement[vertex] < 0) mesh.normals[vertex] *= -1;
    }
}

Mesh withStorableFrames(Mesh mesh, int uvSet, bool mikkTSpace) {
    mesh = withNormals(std::move(mesh));
    if (mesh.uvs[uvSet].empty()) {
        mesh.tangents.clear();
        return mesh;
    }
    mesh = withTangents(std::move(mesh), uvSet, mikkTSpace ? TangentSource::MikkTSpace : TangentSource::Auto);
    for (glm::vec4& tangent : mesh.tangents) tangent = {unitOrZero(tangent), tangent.w < 0 ? -1 : 1};
    return mesh;
}

}  // namespace tbn
