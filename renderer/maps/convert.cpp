#include "renderer/maps/convert.hpp"

#include <algorithm>
#include <numeric>

#include "renderer/base/error.hpp"
#include "renderer/export/export.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"
#include "renderer/maps/check.hpp"
#include "renderer/maps/height.hpp"
#include "renderer/maps/space.hpp"

namespace tbn {
namespace {

/// The parts whose normal map passes the test.
template <typename Test>
std::vector<std::size_t> partsWearing(const Model& model, const Test& isTheMap) {
    std::vector<std::size_t> parts;
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        const std::optional<TextureUse>& use = model.materials[model.parts[part].material].texture(Slot::Normal);
        if (use && isTheMap(use->image)) parts.push_back(part);
    }
    return parts;
}

/// Rewrites one map, and says what it changed.
class MapConverter {
public:
    MapConverter(const MapReport& map, const ConvertOptions& options, Conversion& log)
        : map_(map), options_(options), log_(log), repair_(options.fix ? map.repair : MapRepair{map.verdict.reading}) {
        MapReading& from = repair_.reading;
        if (options.fromGreen) {
            if (map.verdict.greenDecided && from.green != *options.fromGreen) {
                warn(fmt::format("its pixels say {}, but it is read as {}", nameOf(from.green),
                                 nameOf(*options.fromGreen)));
            }
            from.green = *options.fromGreen;
        }
        from.encoding = options.fromEncoding.value_or(from.encoding);
        repair_.renormalize |= options.renormalize;
    }

    /// Empty if nothing is to change. With `toPlain`, whatever the options leave open becomes a plain OpenGL map's.
    std::optional<Image> convert(const Image& image, const MapSurface* surface, bool toPlain) {
        const MapReading from = repair_.reading;
        MapReading to = toPlain || options_.fromHeight || surface != nullptr ? MapReading() : from;
        to.green = options_.green.value_or(to.green);
        to.packing = options_.packing.value_or(to.packing);
        if (options_.fromEncoding || to.encoding == Encoding::Signed) to.encoding = Encoding::Linear;

        if (options_.fromHeight) {
            note(fmt::format("turned its heights into normals at strength {}", *options_.fromHeight));
            return finish(normalsFromHeight(image, *options_.fromHeight), surface, to);
        }
        if (surface != nullptr) return changeSpace(image, *surface, to);
        const std::size_t before = log_.changes.size();
        describe(to);
        if (log_.changes.size() == before) return {};
        return repairedMap(image, repair_, to);
    }

private:
    void note(std::string_view change) { log_.changes.push_back(fmt::format("{}: {}.", map_.name, change)); }
    void warn(std::string_view warning) { log_.warnings.push_back(fmt::format("{}: {}.", map_.name, warning)); }

    void describe(const MapReading& to) {
        const MapReading& from = repair_.reading;
        if (from.encoding != to.encoding) note(fmt::format("changed {} values to linear", nameOf(from.encoding)));
        if (from.packing != to.packing)
            note(fmt::format("repacked {} as {}", nameOf(from.packing), nameOf(to.packing)));
        if (from.green != to.green)
            note(fmt::format("flipped green from {} to {}", nameOf(from.green), nameOf(to.green)));
        if (repair_.turnOutward) note("turned its normals outward");
        if (repair_.flat) note("levelled its tilt");
        if (repair_.renormalize) note("renormalised it");
    }

    Image changeSpace(const Image& image, const MapSurface& surface, const MapReading& to) {
        const MapKind space = options_.space.value_or(MapKind::TangentSpace);
        MapReading upright = repair_.reading;
        const MapKind other = space == MapKind::TangentSpace ? MapKind::ObjectSpace : MapKind::TangentSpace;
        upright.green = options_.fromGreen.value_or(Green::OpenGl);
        const MapSurface::Fit fit = surface.fitOf(rewrittenMap(image, upright, {}));
        const MapKind from = fit.space.value_or(other);
        if (from == MapKind::ObjectSpace) {
            // The object-space map of a flattish mesh passes for a tangent-space one, faults and all.
            repair_ = {.reading = upright, .renormalize = repair_.renormalize};
            objectFromMap_ = fit.objectFromMap;
            if (from != space && objectFromMap_ != glm::mat3(1)) note("exchanged its axes, which were not the mesh's");
        } else if (!map_.verdict.greenDecided && !options_.fromGreen) {
            warn("its pixels do not decide green, so it is read as opengl. If that is wrong, add --from-green directx");
        }
        describe(to);
        if (from == space) warn(fmt::format("it already fits the mesh as a {} map", nameOf(space)));
        return finish(repairedMap(image, repair_), from == space ? nullptr : &surface, to);
    }

    Image finish(Image plain, const MapSurface* surface, const MapReading& to) {
        const MapKind space = options_.space.value_or(MapKind::TangentSpace);
        if (surface != nullptr && !(options_.fromHeight && space == MapKind::TangentSpace)) {
            plain = surface->into(space, plain, objectFromMap_);
            note(fmt::format("made it {}", nameOf(space)));
        }
        return to == MapReading() ? std::move(plain) : rewrittenMap(plain, {}, to);
    }

    const MapReport& map_;
    const ConvertOptions& options_;
    Conversion& log_;
    MapRepair repair_;
    glm::mat3 objectFromMap_{1};
};

/// Throws where the request could only be met by guessing.
void requireSense(const Path& input, const MapVerdict& verdict, const ConvertOptions& options) {
    const auto refuse = [&](std::string_view why) { throw Error("{}: {}", input.string(), why); };
    const MapKind kind = verdict.reading.kind;
    if (options.mikkTSpace) refuse("--tangents is for models, and this is an image.");
    if (options.space.has_value() == options.mesh.empty()) refuse("--space and --mesh go together. Give both.");
    const bool object = options.space ? options.space == MapKind::ObjectSpace : kind == MapKind::ObjectSpace;
    if (object && options.packing.value_or(Packing::Rgb) != Packing::Rgb) {
        refuse("object-space normals need all three channels. Leave out --packing.");
    }
    if (options.fromHeight) {
        if (kind == MapKind::TangentSpace || kind == MapKind::ObjectSpace) {
            refuse("this is a normal map already. Leave out --from-height.");
        }
        return;
    }
    const bool asNormals = options.green || options.packing || options.space || options.renormalize;
    if (asNormals && kind == MapKind::Height)
        refuse("this is grey, not a normal map. For heights, add --from-height 1.");
    if (options.fromGreen || options.space) return;
    if (asNormals && kind == MapKind::Other) {
        refuse("this does not look like a normal map. If it is one, add --from-green opengl or directx.");
    }
    if (options.green && !verdict.greenDecided) {
        refuse("its pixels do not show which way green points. Add --from-green opengl or directx.");
    }
}

Bytes convertMap(const Path& input, const ConvertOptions& options, Conversion& log, Progress& progress) {
    const Image image = readImage(input);
    const MapReport map = checkImage(image, input).maps.front();
    requireSense(input, map.verdict, options);

    std::optional<MapSurface> surface;
    if (options.space) {
        const Model model = importModel(options.mesh, progress);
        std::vector<std::size_t> parts =
            partsWearing(model, [&](std::size_t i) { return model.images[i].path.filename() == input.filename(); });
        if (parts.empty()) {
            parts.resize(model.parts.size());
            std::iota(parts.begin(), parts.end(), 0);
        }
        surface.emplace(model, parts, image.size());
    }
    const auto converted = MapConverter(map, options, log).convert(image, surface ? &*surface : nullptr, options.fix);
    progress.report("Writing the map", 0.5f);
    return encodePng(converted ? *converted : image);
}

void planMeshEdits(const Report& report, ModelEdits& edits, Conversion& log) {
    for (const Finding& finding : report.findings) {
        if (finding.remedy == Remedy::None || finding.remedy == Remedy::RepairMap) continue;
        log.changes.push_back(fmt::format("Mended {}.", finding.code));
        for (const Place& place : finding.places) {
            MeshEdit& edit = edits.parts[place.part];
            edit.mikkTSpace = true;
            if (finding.remedy == Remedy::TurnNormals) edit.turn = Turn::Normals;
            if (finding.remedy == Remedy::TurnFaces) edit.turn = Turn::Faces;
        }
    }
}

/// A model's normal map as its GLB should hold it. Empty if it stays as it is.
std::optional<Image> convertWornMap(const Model& model, const Report& report, std::size_t index, ConvertOptions options,
                                    Conversion& log) {
    const MapReport& map = report.maps[index];
    const MapKind kind = map.verdict.reading.kind;
    options.fix &= std::ranges::any_of(report.findings, [&](const Finding& finding) {
        return finding.map == index && finding.remedy == Remedy::RepairMap;
    });
    // Another format's maps must become what glTF prescribes, or the GLB would look different.
    const bool toPlain = options.fix || !model.prescribesConvention;
    if (kind != MapKind::Height) options.fromHeight.reset();
    if (kind == MapKind::Height && toPlain) options.fromHeight = options.fromHeight.value_or(1);
    if (kind == MapKind::Other || (kind == MapKind::Height && !options.fromHeight)) return {};
    if (options.fromGreen) options.green = Green::OpenGl;

    const Image image = loadImage(model.images[map.image]);
    std::optional<MapSurface> surface;
    if (kind == MapKind::ObjectSpace && (toPlain || options.space)) {
        surface.emplace(model, partsWearing(model, [&](std::size_t i) { return i == map.image; }), image.size());
    }
    return MapConverter(map, options, log).convert(image, surface ? &*surface : nullptr, toPlain);
}

Bytes convertModel(const Path& input, const ConvertOptions& options, Conversion& log, Progress& progress) {
    if (options.green == Green::DirectX || options.space == MapKind::ObjectSpace ||
        options.packing.value_or(Packing::Rgb) != Packing::Rgb || !options.mesh.empty()) {
        throw Error("{}: a GLB's normal maps are tangent-space, green-up and RGB. Convert the map's own file instead.",
                    input.string());
    }
    const Model model = importModel(input, progress);
    const Report report = checkModel(model, progress);
    ModelEdits edits{.others = {.mikkTSpace = options.mikkTSpace}};
    edits.parts.assign(model.parts.size(), edits.others);
    if (options.mikkTSpace) log.changes.emplace_back("Computed MikkTSpace tangents.");
    if (options.fix) planMeshEdits(report, edits, log);

    for (std::size_t i = 0; i < report.maps.size(); ++i) {
        progress.report("Converting the maps", float(i) / float(report.maps.size()));
        if (const std::optional<Image> image = convertWornMap(model, report, i, options, log)) {
            edits.images[report.maps[i].image] = encodePng(*image);
        }
    }
    // Where reversed signs made up for a flipped green, mending one without the other would invert the bumps.
    for (const Finding& finding : report.findings) {
        if (finding.code != "tangents-wrong-sign") continue;
        for (const Place& place : finding.places) {
            const std::optional<TextureUse>& use =
                model.materials[model.parts[place.part].material].texture(Slot::Normal);
            if (use && edits.images.contains(use->image)) edits.parts[place.part].mikkTSpace = true;
        }
    }
    progress.report("Writing the model", 0.5f);
    return exportGlb(model, edits, log.warnings);
}

}  // namespace

Conversion convertFile(const Path& input, const Path& output, const ConvertOptions& options, Progress& progress) {
    const bool isModel = hasModelExtension(input);
    if (const std::string wanted = isModel ? ".glb" : ".png"; extensionOf(output) != wanted) {
        throw Error("{}: {} are written as {} files. End the name in that.", output.string(),
                    isModel ? "models" : "maps", wanted);
    }
    if (std::error_code ignored; !options.overwrite && std::filesystem::equivalent(input, output, ignored)) {
        throw Error("{}: this is the input. Choose another name, or add --overwrite.", output.string());
    }
    Conversion log;
    writeFile(output, (isModel ? convertModel : convertMap)(input, options, log, progress));
    if (options.fix) log.remaining = checkFile(output, progress, {options.green}).findings;
    return log;
}

}  // namespace tbn
