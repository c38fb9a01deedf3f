#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "renderer/maps/map_findings.hpp"
#include "renderer/maps/survey.hpp"

namespace tbn {
namespace {

/// The parts that have one fault.
struct Extent {
    std::vector<Place> places;
    /// Such as `12 triangles of "Door" (3% of it)`.
    std::string description;
    /// In the part that has most of it.
    double share = 0;
    double degrees = 0;
    bool normalMapped = false;

    explicit operator bool() const { return !places.empty(); }

    /// Faults in tangents and UVs do no harm without a normal map, and little in a few small triangles.
    [[nodiscard]] Severity severity(Severity most) const {
        if (!normalMapped || share < 0.002) return Severity::Note;
        return share < 0.05 ? std::min(most, Severity::Warning) : most;
    }
};

class MeshDiagnosis {
public:
    MeshDiagnosis(const Model& model, std::span<const PartSurvey> surveys) : model_(model), surveys_(surveys) {}

    std::vector<Finding> run() && {
        checkNormals();
        checkUvs();
        checkTangents();
        checkSigns();
        checkAgainstMikkTSpace();
        return std::move(findings_);
    }

private:
    using Test = std::function<bool(const PartSurvey&)>;

    /// Without a `fault`, the parts that pass the test count as a whole.
    [[nodiscard]] Extent extentOf(Faulty PartSurvey::*fault, const Test& test = {}) const {
        Extent extent;
        std::size_t triangles = 0;
        std::size_t worst = 0;
        const Faulty whole{.share = 1};
        for (std::size_t part = 0; part < surveys_.size(); ++part) {
            const PartSurvey& survey = surveys_[part];
            const Faulty& faulty = fault != nullptr ? survey.*fault : whole;
            if (faulty.share == 0 || (test && !test(survey))) continue;
            extent.places.push_back({part, faulty.triangles});
            triangles += faulty.triangles.size();
            if (std::pair(survey.normalMapped, faulty.share) <= std::pair(extent.normalMapped, extent.share)) continue;
            worst = part;
            extent.share = faulty.share;
            extent.degrees = faulty.degrees;
            extent.normalMapped = survey.normalMapped;
        }
        if (!extent) return extent;
        const std::string& name = model_.parts[worst].name;
        extent.description = name.empty() ? fmt::format("part {}", worst + 1) : fmt::format("\"{}\"", name);
        if (fault != nullptr) extent.description = fmt::format("{} of {}", percent(extent.share), extent.description);
        if (const std::size_t others = extent.places.size() - 1; others > 0) {
            extent.description += fmt::format(" and {} other part{}", others, others == 1 ? "" : "s");
        }
        if (fault != nullptr)
            extent.description += fmt::format(" ({} triangle{})", triangles, triangles == 1 ? "" : "s");
        return extent;
    }

    /// The message may use {0} for the extent and {1} for the angle.
    void add(const Extent& extent, std::string code, Severity severity,
             fmt::format_string<const std::string&, const double&> message, std::string fix, Remedy remedy) {
        if (!extent) return;
        findings_.push_back({std::move(code), severity, fmt::format(message, extent.description, extent.degrees),
                             std::move(fix), remedy, std::nullopt, extent.places});
    }

    void checkNormals() {
        for (const bool facesInward : {false, true}) {
            const Extent inverted = extentOf(&PartSurvey::invertedNormals, [&](const PartSurvey& survey) {
                return survey.invertedNormals.share > 0.01 && survey.facesInward == facesInward;
            });
            const bool mostly = inverted.share > 0.5;
            add(inverted, "inverted-normals", mostly ? Severity::Error : Severity::Warning,
                "Vertex normals point behind their faces on {0}, which is lit from the wrong side or culled.",
                !mostly       ? "Recalculate the normals in the modelling tool."
                : facesInward ? "The faces are the ones that point inward: reverse their winding."
                              : "Reverse those normals.",
                !mostly       ? Remedy::None
                : facesInward ? Remedy::TurnFaces
                              : Remedy::TurnNormals);
        }
        add(extentOf(nullptr,
                     [](const PartSurvey& survey) {
                         return survey.closed && survey.facesInward && survey.invertedNormals.share < 0.5;
                     }),
            "inside-out", Severity::Warning,
            "Faces and normals are inverted on {0}: it is closed, and they point into it.",
            "Flip the faces in the modelling tool, unless it is a room or a sky.", Remedy::None);
    }

    void checkUvs() {
        const Extent without = extentOf(nullptr, [](const PartSurvey& survey) { return !survey.hasUvs; });
        add(without, "no-uvs", without.severity(Severity::Error),
            "There are no UVs on {0}, so no normal map can show there.", "Unwrap it, and export it with its UVs.",
            Remedy::None);
        const Extent degenerate = extentOf(&PartSurvey::degenerateUvs);
        add(degenerate, "degenerate-uvs", degenerate.severity(Severity::Warning),
            "UVs have no area on {0}. Textures smear there, and tangents have no direction.",
            "Unwrap those faces again.", Remedy::None);
    }

    void checkTangents() {
        add(extentOf(nullptr, [](const PartSurvey& s) { return s.normalMapped && s.hasUvs && !s.hasTangents; }),
            "tangents-missing", Severity::Note,
            "No tangents are stored for {0}. Each engine makes its own, and only MikkTSpace's suit most baked maps.",
            "Store MikkTSpace tangents, in a GLB.", Remedy::RecomputeTangents);
        const Extent unusable = extentOf(&PartSurvey::unusableTangents);
        add(unusable, "tangents-zero", unusable.severity(Severity::Error),
            "Tangents are zero or along the normal on {0}. Many engines draw that black.", recompute,
            Remedy::RecomputeTangents);
        const Extent skew = extentOf(&PartSurvey::skewTangents);
        add(skew, "tangents-not-perpendicular", skew.severity(Severity::Warning),
            "Tangents are {1:.0f} degrees from perpendicular to the normal on {0}, which shears the bumps.", recompute,
            Remedy::RecomputeTangents);
    }

    void checkSigns() {
        const Test cancels = [](const PartSurvey& s) { return s.mapIsDirectX && s.wrongSignTangents.share > 0.9; };
        const Extent wrong = extentOf(&PartSurvey::wrongSignTangents, std::not_fn(cancels));
        add(wrong, "tangents-wrong-sign", wrong.severity(Severity::Error),
            "The tangents' sign (w) disagrees with the UVs on {0}. The bitangent is reversed there, like a flipped "
            "green.",
            recompute, Remedy::RecomputeTangents);
        add(extentOf(&PartSurvey::wrongSignTangents, cancels), "tangents-wrong-sign", Severity::Warning,
            "The tangents' sign (w) is reversed on {0}, which cancels the map's flipped green. It looks right until an "
            "engine recomputes the tangents.",
            "Recompute the tangents with MikkTSpace and flip green, both together.", Remedy::RecomputeTangents);
    }

    void checkAgainstMikkTSpace() {
        for (const bool suited : {false, true}) {
            const Extent foreign = extentOf(&PartSurvey::foreignTangents, [&](const PartSurvey& survey) {
                return survey.foreignTangents.share > 0.1 && survey.mapSuitsOwnTangents == suited;
            });
            add(foreign, "tangents-not-mikktspace", foreign.severity(suited ? Severity::Note : Severity::Warning),
                "Tangents are {1:.0f} degrees from MikkTSpace's on {0}. A map that was baked for one shades wrongly "
                "with the other.",
                suited ? "Keep them: the seams show that the map was baked for them. Have your engine import them."
                       : recompute,
                suited ? Remedy::None : Remedy::RecomputeTangents);
        }
    }

    static constexpr const char* recompute = "Recompute the tangents with MikkTSpace.";

    const Model& model_;
    std::span<const PartSurvey> surveys_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> meshFindings(const Model& model, std::span<const PartSurvey> surveys) {
    return MeshDiagnosis(model, surveys).run();
}

}  // namespace tbn
