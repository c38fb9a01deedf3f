#include "renderer/maps/survey.hpp"

#include <glm/trigonometric.hpp>

#include "renderer/geometry/tangents.hpp"
#include "renderer/geometry/triangle.hpp"

namespace tbn {
namespace {

constexpr float skewDegrees = 5;
constexpr float foreignDegrees = 10;

class Surveyor {
public:
    Surveyor(const Mesh& mesh, PartSurvey& survey) : mesh_(mesh), survey_(survey), areas_(mesh.triangleCount()) {
        parallelFor(areas_.size(), 8192, [&](std::size_t i) { areas_[i] = glm::length(faceNormal(i)); });
        for (const float area : areas_) totalArea_ += area;
    }

    void surveyNormals() {
        survey_.invertedNormals = where([&](std::size_t triangle) {
            const auto [a, b, c] = atCorners(mesh_, mesh_.normals, triangle);
            return glm::dot(a + b + c, faceNormal(triangle)) < -0.5f * areas_[triangle] ? 180.0f : 0.0f;
        });
        glm::dvec3 centre(0);
        for (const glm::vec3& position : mesh_.positions) centre += position;
        centre /= static_cast<double>(mesh_.positions.size());
        glm::dvec3 opening(0);
        double volume = 0;
        for (std::size_t triangle = 0; triangle < areas_.size(); ++triangle) {
            const glm::dvec3 normal = faceNormal(triangle);
            opening += normal;
            volume += glm::dot(glm::dvec3(mesh_.positions[mesh_.indices[3 * triangle]]) - centre, normal) / 6;
        }
        survey_.facesInward = volume < -0.01 * std::pow(totalArea_ / 2, 1.5);
        survey_.closed = glm::length(opening) < 0.02 * totalArea_;
    }

    void surveyUvs(int uvSet) {
        survey_.degenerateUvs = where([&](std::size_t triangle) { return hasUvArea(triangle, uvSet) ? 0.0f : 1.0f; });
    }

    void surveyTangents(const Mesh& mikk, int uvSet) {
        // The mean over a triangle's corners of `measure(own tangent, normal, MikkTSpace's)`, for usable tangents.
        const auto overCorners = [&](float least, const auto& measure) {
            return where([&](std::size_t triangle) {
                if (!hasUvArea(triangle, uvSet)) return 0.0f;
                float sum = 0;
                for (std::size_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                    const glm::vec4 own = mesh_.tangents[mesh_.indices[corner]];
                    const glm::vec3 normal = mesh_.normals[mesh_.indices[corner]];
                    if (isUsableTangent(own, normal)) sum += measure(own, normal, mikk.tangents[mikk.indices[corner]]);
                }
                return sum > 3 * least ? sum / 3 : 0.0f;
            });
        };
        survey_.unusableTangents = where([&](std::size_t triangle) {
            const auto usable = [&](std::uint32_t at) {
                return isUsableTangent(mesh_.tangents[at], mesh_.normals[at]);
            };
            return std::ranges::all_of(std::span(mesh_.indices).subspan(3 * triangle, 3), usable) ? 0.0f : 1.0f;
        });
        survey_.skewTangents = overCorners(skewDegrees, [](glm::vec4 own, glm::vec3 normal, glm::vec4) {
            return std::abs(glm::degrees(cornerAngle(own, normal)) - 90);
        });
        const Faulty wrongSign = overCorners(
            0.5f, [](glm::vec4 own, glm::vec3, glm::vec4 expected) { return own.w * expected.w < 0 ? 1.0f : 0.0f; });
        survey_.wrongSignTangents = withoutFolds(wrongSign.triangles);
        survey_.foreignTangents = overCorners(foreignDegrees, [](glm::vec4 own, glm::vec3 normal, glm::vec4 expected) {
            return own.w * expected.w < 0 ? 0 : glm::degrees(cornerAngle(flattened(own, normal), expected));
        });
    }

private:
    [[nodiscard]] glm::vec3 faceNormal(std::size_t triangle) const {
        return areaNormal(atCorners(mesh_, mesh_.positions, triangle));
    }

    [[nodiscard]] bool hasUvArea(std::size_t triangle, int uvSet) const {
        const auto uvs = atCorners(mesh_, mesh_.uvs[uvSet], triangle);
        const auto squared = [&](int corner) { return glm::dot(uvs[corner] - uvs[0], uvs[corner] - uvs[0]); };
        return std::abs(signedDoubleArea(uvs)) > 1e-6f * (squared(1) + squared(2));
    }

    /// Half of a quad may be folded over in the UVs, and rightly has the sign of the whole. Sound triangles use all
    /// its vertices too, which they do not in a mirrored island.
    [[nodiscard]] Faulty withoutFolds(std::span<const std::uint32_t> suspects) const {
        if (suspects.empty()) return {};
        std::vector<std::uint8_t> suspect(areas_.size());
        for (const std::uint32_t triangle : suspects) suspect[triangle] = 1;
        std::vector<std::uint8_t> vouched(mesh_.positions.size());
        for (std::size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
            vouched[mesh_.indices[corner]] |= 1 - suspect[corner / 3];
        }
        return where([&](std::size_t triangle) {
            const auto [a, b, c] = atCorners(mesh_, vouched, triangle);
            return static_cast<float>(1 - (a & b & c));
        });
    }

    /// The triangles with an area for which `degreesOf` is not zero.
    template <typename Degrees>
    [[nodiscard]] Faulty where(const Degrees& degreesOf) const {
        std::vector<float> degrees(areas_.size());
        parallelFor(areas_.size(), 8192, [&](std::size_t i) { degrees[i] = areas_[i] > 0 ? degreesOf(i) : 0; });
        Faulty faulty;
        for (std::uint32_t triangle = 0; triangle < degrees.size(); ++triangle) {
            if (degrees[triangle] == 0) continue;
            faulty.triangles.push_back(triangle);
            faulty.share += areas_[triangle] / totalArea_;
            faulty.degrees += degrees[triangle] * areas_[triangle] / totalArea_;
        }
        if (faulty.share > 0) faulty.degrees /= faulty.share;
        return faulty;
    }

    const Mesh& mesh_;
    PartSurvey& survey_;
    std::vector<float> areas_;  ///< Doubled.
    double totalArea_ = 0;
};

}  // namespace

PartSurvey surveyPart(const Part& part, const Material& material) {
    const Mesh& mesh = part.mesh;
    const int uvSet = material.normalUvSet();
    PartSurvey survey{.normalMapped = material.texture(Slot::Normal).has_value(),
                      .hasUvs = !mesh.uvs[uvSet].empty(),
                      .hasTangents = !mesh.tangents.empty()};
    Surveyor surveyor(mesh, survey);
    surveyor.surveyNormals();
    if (!survey.hasUvs) return survey;
    surveyor.surveyUvs(uvSet);
    if (!survey.hasTangents && !survey.normalMapped) return survey;

    const Mesh mikk = withTangents(mesh, uvSet, TangentSource::MikkTSpace);
    if (survey.hasTangents) surveyor.surveyTangents(mikk, uvSet);
    if (survey.normalMapped) {
        const Mesh own = survey.hasTangents ? withTangents(mesh, uvSet, TangentSource::Auto) : Mesh();
        survey.seams = findSeams(survey.hasTangents ? own : mikk, mikk, *material.texture(Slot::Normal));
    }
    return survey;
}

}  // namespace tbn
