#include <algorithm>
#include <atomic>

#include <tbb/task_arena.h>

#include "renderer/base/error.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"
#include "renderer/maps/check.hpp"
#include "renderer/maps/map_findings.hpp"
#include "renderer/maps/survey.hpp"

namespace tbn {
namespace {

/// The parts that use an image as their normal map, and those that use it for anything else.
struct ImageUsers {
    std::vector<Place> asNormals;
    std::vector<Place> otherwise;
};

std::vector<ImageUsers> usersOf(const Model& model) {
    std::vector<ImageUsers> users(model.images.size());
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        const Material& material = model.materials[model.parts[part].material];
        for (const std::optional<TextureUse>& use : material.textures) {
            if (!use) continue;
            const bool asNormals = &use == &material.texture(Slot::Normal);
            std::vector<Place>& places = asNormals ? users[use->image].asNormals : users[use->image].otherwise;
            if (places.empty() || places.back().part != part) places.push_back({part});
        }
    }
    return users;
}

/// The seams of the parts that wear one map, under one reading and one set of tangents.
struct SeamSummary {
    std::vector<Place> visible;
    double visibleShare = 0;
    double visibleDegrees = 0;
    float worstDegrees = 0;

    [[nodiscard]] bool noticeable() const { return visibleShare > 0.15; }
};

/// Checks a normal map together with the parts that wear it.
class WornMap {
public:
    WornMap(const Model& model, std::span<PartSurvey> surveys, const std::vector<Place>& wearers, const Image& image)
        : model_(model), surveys_(surveys), wearers_(wearers), image_(image) {}

    std::vector<Finding> check(MapReport& map, const CheckOptions& options) {
        MapSetting setting{.wanted = model_.prescribesConvention ? Green::OpenGl : options.green,
                           .inNormalSlot = true,
                           .inGltf = model_.prescribesConvention};
        const bool tangentSpace = map.verdict.reading.kind == MapKind::TangentSpace;
        if (tangentSpace) setting.seamEvidence = weighSeams(map.verdict);
        std::vector<Finding> findings = diagnoseMap(map, setting);
        for (Finding& finding : findings) finding.places = wearers_;
        if (!tangentSpace) return findings;

        const bool cancelled = noteOnParts(map.verdict.reading);
        for (Finding& finding : findings) {
            if (!cancelled || finding.code != "green-flipped") continue;
            finding.severity = Severity::Warning;
            finding.message += " Here the tangents' sign is reversed too, and the two cancel.";
        }
        if (auto finding = seamFinding(map, setting.wanted.value_or(Green::OpenGl))) findings.push_back(*finding);
        return findings;
    }

private:
    [[nodiscard]] SeamStep step(std::size_t part, const Seam& seam, Frames frames, MapReading reading,
                                Green green) const {
        reading.green = green;
        const TextureUse& use = *model_.materials[model_.parts[part].material].texture(Slot::Normal);
        return stepAcross(seam, frames, image_, reading, use);
    }

    /// Adds the seams' evidence to the verdict on green, and returns it as a sentence.
    std::string weighSeams(MapVerdict& verdict) const {
        SeamVote vote;
        for (const Place& wearer : wearers_) {
            for (const Seam& seam : surveys_[wearer.part].seams) {
                vote.add(step(wearer.part, seam, Frames::MikkTSpace, verdict.reading, Green::OpenGl),
                         step(wearer.part, seam, Frames::MikkTSpace, verdict.reading, Green::DirectX));
            }
        }
        const std::optional<Green> green = vote.green();
        if (!green) return "";
        const bool conflict = verdict.greenDecided && verdict.reading.green != *green;
        verdict.confidence = conflict ? 0.25f : 1 - 0.1f * (verdict.greenDecided ? 1 - verdict.confidence : 1);
        verdict.greenDecided = !conflict;
        verdict.reading.green = conflict ? Green::OpenGl : *green;
        return fmt::format(
            " Shading steps across UV seams by {:.1f} degrees with green up, and by {:.1f} with it down{}.",
            vote.meanDegrees(Green::OpenGl), vote.meanDegrees(Green::DirectX),
            conflict ? "; its slopes say the opposite" : "");
    }

    /// Tells the surveys what the map means for their tangents. True if every part's signs cancel a flipped green.
    bool noteOnParts(const MapReading& reading) {
        bool cancelled = reading.green == Green::DirectX;
        for (const Place& wearer : wearers_) {
            PartSurvey& survey = surveys_[wearer.part];
            survey.mapIsDirectX = reading.green == Green::DirectX;
            cancelled &= survey.wrongSignTangents.share > 0.9;
            if (survey.foreignTangents.triangles.empty()) continue;
            float own = 0;
            float mikk = 0;
            for (const Seam& seam : survey.seams) {
                own += step(wearer.part, seam, Frames::Drawn, reading, reading.green).detailDegrees + 1;
                mikk += step(wearer.part, seam, Frames::MikkTSpace, reading, reading.green).detailDegrees + 1;
            }
            survey.mapSuitsOwnTangents = own < 0.8f * mikk;
        }
        return cancelled;
    }

    [[nodiscard]] SeamSummary summary(Frames frames, const MapReading& reading, Green green) const {
        SeamSummary summary;
        double length = 0;
        for (const Place& wearer : wearers_) {
            Place place{wearer.part};
            for (const Seam& seam : surveys_[wearer.part].seams) {
                length += seam.length;
                const SeamStep across = step(wearer.part, seam, frames, reading, green);
                if (!across.visible()) continue;
                for (const Seam::Side& side : seam.sides) place.triangles.push_back(side.triangle);
                summary.visibleShare += seam.length;
                summary.visibleDegrees += across.degrees * seam.length;
                summary.worstDegrees = std::max(summary.worstDegrees, across.degrees);
            }
            std::ranges::sort(place.triangles);
            place.triangles.erase(std::unique(place.triangles.begin(), place.triangles.end()), place.triangles.end());
            if (!place.triangles.empty()) summary.visible.push_back(std::move(place));
        }
        if (summary.visibleShare == 0) return summary;
        summary.visibleDegrees /= summary.visibleShare;
        summary.visibleShare /= length;
        return summary;
    }

    [[nodiscard]] std::optional<Finding> seamFinding(const MapReport& map, Green shown) const {
        const MapReading& reading = map.verdict.reading;
        SeamSummary seams = summary(Frames::Drawn, reading, map.verdict.greenDecided ? shown : reading.green);
        if (!seams.noticeable()) return {};
        Finding finding{
            "visible-seams", Severity::Warning,
            fmt::format("With {}, shading steps by {:.0f} degrees ({:.0f} at worst) along {} of the UV seams "
                        "on smooth surfaces.",
                        map.name, seams.visibleDegrees, seams.worstDegrees, percent(seams.visibleShare)),
            "Bake the map for this mesh with MikkTSpace tangents and padding, or move the seams out of sight."};
        finding.places = std::move(seams.visible);
        if (!summary(Frames::Drawn, reading, reading.green).noticeable()) {
            finding.fix = "Flip green, which closes them.";
            finding.remedy = Remedy::RepairMap;
        } else if (!summary(Frames::MikkTSpace, reading, reading.green).noticeable()) {
            finding.fix = "Recompute the tangents with MikkTSpace, which closes them.";
            finding.remedy = Remedy::RecomputeTangents;
        }
        return finding;
    }

    const Model& model_;
    std::span<PartSurvey> surveys_;
    const std::vector<Place>& wearers_;
    const Image& image_;
};

/// A report on one image: at most one map, and its findings.
Report checkTexture(const Model& model, std::size_t index, const ImageUsers& users, std::span<PartSurvey> surveys,
                    const ImageSupplier& supplier, const CheckOptions& options) {
    const ImageSource& source = model.images[index];
    Report report;
    const auto add = [&](const char* code, Severity severity, std::string message, const char* fix) {
        report.findings.push_back({code, severity, std::move(message), fix});
        report.findings.back().places = users.otherwise.empty() ? users.asNormals : users.otherwise;
    };
    std::shared_ptr<const Image> image;
    try {
        image = supplier ? supplier(index) : std::make_shared<Image>(loadImage(source));
    } catch (const UnsupportedImage& error) {
        add("unreadable-texture", Severity::Warning, error.what(), "It was not checked.");
    } catch (const Error& error) {
        add(source.missing() ? "missing-texture" : "unreadable-texture", Severity::Error, error.what(),
            "Supply the image, or export the model with its textures embedded.");
    }
    if (!image) return report;

    MapReport map{source.name, index, classifyMap(*image)};
    if (!users.asNormals.empty()) {
        report.findings = WornMap(model, surveys, users.asNormals, *image).check(map, options);
        report.maps.push_back(map);
    }
    if (users.otherwise.empty()) return report;
    // Mending it for one slot would change it in the other.
    for (Finding& finding : report.findings) {
        if (finding.remedy == Remedy::RepairMap && model.prescribesConvention) finding.remedy = Remedy::None;
    }
    if (map.verdict.reading.kind == MapKind::TangentSpace && map.verdict.greenDecided &&
        map.verdict.reading.packing == Packing::Rgb) {
        add("wrong-slot", Severity::Warning,
            fmt::format("{} is a tangent-space normal map, but is used as a colour or material texture.", source.name),
            "Use it in the normal slot only.");
    }
    return report;
}

}  // namespace

Report checkModel(const Model& model, Progress& progress, const ImageSupplier& supplier, const CheckOptions& options) {
    std::atomic<std::size_t> done = 0;
    const auto inParallel = [&](std::size_t count, std::string_view stage, const auto& body) {
        parallelFor(count, 1, [&](std::size_t i) {
            progress.report(stage, float(done) / float(model.parts.size() + model.images.size()));
            tbb::this_task_arena::isolate([&] { body(i); });
            ++done;
        });
    };
    std::vector<PartSurvey> surveys(model.parts.size());
    inParallel(surveys.size(), "Checking the mesh", [&](std::size_t i) {
        surveys[i] = surveyPart(model.parts[i], model.materials[model.parts[i].material]);
    });
    const std::vector<ImageUsers> users = usersOf(model);
    std::vector<Report> textures(model.images.size());
    inParallel(textures.size(), "Checking the textures", [&](std::size_t i) {
        if (users[i].asNormals.empty() && users[i].otherwise.empty()) return;
        textures[i] = checkTexture(model, i, users[i], surveys, supplier, options);
    });

    Report report{.path = model.path};
    for (Report& texture : textures) {
        for (Finding& finding : texture.findings) {
            if (!texture.maps.empty()) finding.map = report.maps.size();
            report.findings.push_back(std::move(finding));
        }
        std::ranges::move(texture.maps, std::back_inserter(report.maps));
    }
    std::ranges::move(meshFindings(model, surveys), std::back_inserter(report.findings));
    for (const std::string& warning : model.warnings) {
        report.findings.push_back({"not-imported", Severity::Note, warning, "That much of the file was not checked."});
    }
    std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
    return report;
}

}  // namespace tbn
