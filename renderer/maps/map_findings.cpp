#include "renderer/maps/map_findings.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "renderer/base/text.hpp"
#include "renderer/import/texture_set.hpp"

namespace tbn {
namespace {

std::string_view titleOf(Green green) {
    return green == Green::OpenGl ? "up (OpenGL)" : "down (DirectX)";
}

std::optional<Green> greenFromName(const std::string& name) {
    std::string text = lowercase(Path(name).stem().string());
    std::ranges::replace_if(
        text, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    for (const std::string_view word : split(text, ' ')) {
        if (word == "gl" || word == "ogl" || word.ends_with("opengl") || word.ends_with("normalgl"))
            return Green::OpenGl;
        if (word == "dx" || word.ends_with("directx") || word.ends_with("normaldx")) return Green::DirectX;
    }
    return {};
}

class Diagnosis {
public:
    Diagnosis(MapReport& map, const MapSetting& setting) : map_(map), verdict_(map.verdict), setting_(setting) {}

    std::vector<Finding> run() && {
        map_.repair = {.reading = verdict_.reading};
        const MapKind kind = verdict_.reading.kind;
        if (kind != MapKind::TangentSpace) checkKind();
        if (kind == MapKind::TangentSpace) checkGreen();
        if (kind == MapKind::TangentSpace || kind == MapKind::ObjectSpace) {
            checkEncoding();
            checkPacking();
            checkLength();
        }
        if (kind == MapKind::TangentSpace) {
            checkDirection();
            checkTilt();
        }
        return std::move(findings_);
    }

private:
    void add(std::string code, Severity severity, std::string_view message, std::string fix, Remedy remedy) {
        findings_.push_back(
            {std::move(code), severity, fmt::format("{} {}", map_.name, message), std::move(fix), remedy});
    }

    [[nodiscard]] Severity errorInGltf(Severity elsewhere) const {
        return setting_.inGltf ? Severity::Error : elsewhere;
    }

    void checkKind() {
        const MapKind kind = verdict_.reading.kind;
        if (!setting_.inNormalSlot) {
            const bool namedNormal = slotsFromName(map_.name) == std::vector<SlotGuess>{{Slot::Normal}};
            if (kind == MapKind::ObjectSpace || !namedNormal || namesHeightMap(map_.name)) return;
            add("misleading-name", Severity::Note, "is named like a normal map, but its pixels are not normals.",
                kind == MapKind::Height ? "If it holds heights, run tbnlab convert --from-height 1."
                                        : "Check the export.",
                Remedy::None);
        } else if (kind == MapKind::Other) {
            add("wrong-slot", Severity::Error,
                "is used as a normal map, but its colours are not unit vectors, so it bends the light at random.",
                "Put the normal map in this slot.", Remedy::None);
        } else if (kind == MapKind::Height) {
            add("height-map", errorInGltf(Severity::Note),
                "is grey: a height map, in the slot for normals. Read as normals, it darkens the surface.",
                "Turn it into a normal map.", Remedy::RepairMap);
        } else {
            add("object-space-map", errorInGltf(Severity::Warning),
                "holds object-space normals: they point every way. glTF and most engines expect tangent space.",
                "Convert it to tangent space.", Remedy::RepairMap);
        }
    }

    void checkGreen() {
        if (verdict_.slopes.axesSwapped) {
            add("axes-swapped", Severity::Warning,
                "has red varying down the image and green across it, the reverse of a real surface. It was probably "
                "given a quarter turn like a picture, or had red and green exchanged.",
                "Turn it back, or export it again. The pixels cannot tell which way it was turned.", Remedy::None);
        }
        if (!verdict_.greenDecided) {
            add("green-undecided", Severity::Note,
                "does not show whether green points up or down. It is read as up (OpenGL)." + setting_.seamEvidence,
                "If bumps look like dents, convert it with --from-green directx --green opengl.", Remedy::None);
            return;
        }
        const Green green = verdict_.reading.green;
        if (const std::optional<Green> named = greenFromName(map_.name); named && *named != green) {
            add("misleading-name", Severity::Note,
                fmt::format("is named as green {}, but its pixels say {}.", titleOf(*named), titleOf(green)),
                "Rename it, or flip green.", Remedy::None);
        }
        const Green wanted = setting_.wanted.value_or(Green::OpenGl);
        if (green == wanted) return;

        std::string message = fmt::format("has green pointing {}, ", titleOf(green));
        message += setting_.inGltf   ? "and glTF prescribes up."
                   : setting_.wanted ? fmt::format("and {} was asked for.", titleOf(wanted))
                                     : "which suits Unreal but not glTF, Blender, Unity or Godot.";
        message += " Read the other way, bumps lit from above look like dents.";
        if (verdict_.slopes.green) {
            message +=
                fmt::format(" Its slopes form a surface only that way (correlation {:.2f}, {:.0f} standard errors).",
                            std::abs(verdict_.slopes.correlation), verdict_.slopes.sigmas);
        }
        message += setting_.seamEvidence + " A flipped red channel would look the same in the map alone.";
        add("green-flipped", setting_.wanted && verdict_.confidence > 0.8f ? Severity::Error : Severity::Warning,
            message, "Invert the green channel. If the bumps then look like dents from every side, it was red instead.",
            Remedy::RepairMap);
    }

    void checkEncoding() {
        const std::string fix = "Undo it here, or export the map again as linear, non-colour data.";
        switch (verdict_.reading.encoding) {
            case Encoding::Linear: return;
            case Encoding::Srgb:
                return add("srgb-encoded", Severity::Error,
                           "was sRGB-encoded like a colour: zero is stored near 188 instead of 128, so the whole "
                           "surface leans by about 34 degrees.",
                           fix, Remedy::RepairMap);
            case Encoding::Darkened:
                return add("srgb-decoded", Severity::Error,
                           "was sRGB-decoded like a colour: zero is stored near 55 instead of 128, so the whole "
                           "surface leans by about 39 degrees.",
                           fix, Remedy::RepairMap);
            case Encoding::Signed:
                return add("signed-values", Severity::Warning,
                           "stores normals from -1 to 1, where shaders expect 0 to 1.", "Rescale it.",
                           Remedy::RepairMap);
        }
    }

    void checkPacking() {
        if (verdict_.reading.packing == Packing::Rgb) return;
        add("two-channel", errorInGltf(Severity::Warning),
            fmt::format("keeps X and Y in {}, and no Z in blue. It shades wrongly unless the shader rebuilds Z.",
                        verdict_.reading.packing == Packing::Rg ? "red and green" : "alpha and green"),
            "Repack it as RGB, unless your engine expects two channels.", Remedy::RepairMap);
    }

    void checkLength() {
        const NormalStatistics& normals = verdict_.normals;
        if (normals.nonUnitShare < 0.1f && normals.lengthError < 0.05f) return;
        map_.repair.renormalize = true;
        add("non-unit-normals", normals.nonUnitShare > 0.5f ? Severity::Warning : Severity::Note,
            fmt::format("has normals that are not of unit length: {} are off by more than a tenth, and the mean length "
                        "is {:.2f}. Resizing, compression and painting do this. It shows where a shader does not "
                        "normalise, or rebuilds Z.",
                        percent(normals.nonUnitShare), normals.meanLength),
            "Renormalise it.", Remedy::RepairMap);
    }

    void checkDirection() {
        const float share = verdict_.normals.inwardShare;
        if (share < 0.005f) return;
        const bool inverted = map_.repair.turnOutward = share > 0.5f;
        add("inward-normals", inverted ? Severity::Error : Severity::Warning,
            fmt::format("has {} of its normals pointing into the surface (blue under 128), where they shade black.",
                        percent(share)),
            inverted ? "Invert the blue channel." : "Bake it again: rays probably met back faces or another part.",
            inverted ? Remedy::RepairMap : Remedy::None);
    }

    void checkTilt() {
        const NormalStatistics& normals = verdict_.normals;
        // A map with no flat areas may lean a little by chance.
        if (normals.tilt() < (normals.medianShare > 0.25f ? 0.025f : 0.08f)) return;
        const glm::vec3 flat(normals.median.x, normals.median.y, std::abs(normals.median.z));
        map_.repair.flat = flat;
        const float degrees = glm::degrees(std::atan2(glm::length(glm::vec2(flat)), flat.z));
        add("tilted-flat", Severity::Warning,
            fmt::format("leans by {:.1f} degrees: its typical normal is ({:.2f}, {:.2f}, {:.2f}) instead of (0, 0, 1). "
                        "That shows as a step in shading at UV seams.",
                        degrees, flat.x, flat.y, flat.z),
            "Turn every normal back by that angle.", Remedy::RepairMap);
    }

    MapReport& map_;
    const MapVerdict& verdict_;
    const MapSetting& setting_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> diagnoseMap(MapReport& map, const MapSetting& setting) {
    return Diagnosis(map, setting).run();
}

std::string percent(double share) {
    return share < 0.005 ? "under 1%" : fmt::format("{:.0f}%", 100 * share);
}

}  // namespace tbn
