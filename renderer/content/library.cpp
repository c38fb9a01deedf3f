#include "renderer/content/library.hpp"

#include <algorithm>
#include <atomic>

#include <tbb/parallel_invoke.h>

#include "renderer/base/error.hpp"
#include "renderer/os/memory.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn {
namespace {

void append(FileStamps& stamps, const FileStamps& more) {
    std::ranges::copy_if(more, std::back_inserter(stamps), [](const FileStamp& s) { return !isBuiltin(s.path); });
}

void addOnce(std::vector<Notice>& notices, const Notice& notice) {
    if (std::ranges::count(notices, notice) == 0) notices.push_back(notice);
}

void noteMissingUvs(Subject& subject) {
    for (const Part& part : subject.geometry->model.parts) {
        const DressedMaterial& dressed = subject.materials[part.material];
        for (std::size_t slot = 0; slot < slotCount; ++slot) {
            if (!dressed.textures[slot] || !part.mesh.uvs[dressed.material.textures[slot]->uvSet].empty()) continue;
            addOnce(subject.notices, {fmt::format("{} is left off a mesh that has no UVs for it. Unwrap the mesh.",
                                                  dressed.textures[slot]->name)});
        }
    }
}

}  // namespace

struct Library::StampedTechnique {
    std::shared_ptr<const Technique> technique;
    FileStamps stamps;
};

struct Library::TextureRequest {
    const ImageSource* source = nullptr;
    bool loose = false;
    bool needed = false;
    std::shared_ptr<const Texture> texture;
    /// The slots that wait for it.
    std::vector<std::shared_ptr<const Texture>*> slots;
};

std::shared_ptr<const Technique> Library::prepareTechnique(const std::string& nameOrFile, FileStamps& stamps) {
    auto stamped = techniques_.find(nameOrFile, broken_);
    if (!stamped) {
        StampedTechnique read{.stamps = {stampOf(nameOrFile)}};
        read.technique = loadTechnique(nameOrFile);
        if (!isTechniqueFile(nameOrFile)) return read.technique;
        for (const Path& file : read.technique->program.files) read.stamps.push_back(stampOf(file));
        stamped = std::make_shared<StampedTechnique>(std::move(read));
        techniques_.put(nameOrFile, stamped);
    }
    append(stamps, stamped->stamps);
    return {stamped, stamped->technique.get()};
}

std::shared_ptr<const Subject> Library::prepareSubject(const Scene& scene, const Pane& pane, const Technique& technique,
                                                       Progress& progress, FileStamps& stamps) {
    const Settings settings = settingsOf(scene, pane, technique);
    const Path& path = scene.modelOf(pane);
    const auto tangents = settings.choice("tangents") == "auto" ? TangentSource::Auto : TangentSource::MikkTSpace;
    Subject subject{geometries_.find({path, tangents}, broken_)};
    std::shared_ptr<Geometry> unfinished;
    if (!subject.geometry) {
        subject.geometry = unfinished = std::make_shared<Geometry>(importGeometry(path, progress));
        os::releaseFreedMemory();
    }

    const Model& model = subject.geometry->model;
    std::vector<Material> materials = model.materials;
    std::vector<ImageSource> images = model.images;
    applyLooseTextures(materials, images, scene.texturesOf(pane), isBuiltin(path));
    for (const Material& material : materials) subject.materials.push_back({material});

    std::set<std::size_t> usedMaterials;
    for (const Part& part : model.parts) usedMaterials.insert(part.material);
    std::map<TextureKey, TextureRequest> requests;
    for (const std::size_t index : usedMaterials) {
        DressedMaterial& dressed = subject.materials[index];
        for (std::size_t slot = 0; slot < slotCount; ++slot) {
            if (!dressed.material.textures[slot]) continue;
            const std::size_t image = dressed.material.textures[slot]->image;
            const bool loose = image >= model.images.size();
            const bool inModel = images[image].path.empty();
            const TextureRole role = roleOf(Slot(slot));
            MapChoices choices;
            if (role == TextureRole::Normal) {
                choices = mapChoicesOf(settings);
                choices.prescribed = model.prescribesConvention && !loose;
            }
            TextureRequest& request =
                requests[{inModel ? path : images[image].path, inModel ? image : 0, role, choices}];
            request.source = &images[image];
            request.loose |= loose;
            request.needed |= readsSlot(technique, dressed.material, Slot(slot));
            request.slots.push_back(&dressed.textures[slot]);
        }
    }

    // What this technique does not read is not decoded, but is kept if an earlier one did.
    std::vector<decltype(requests)::value_type*> undecoded;
    for (auto& entry : requests) {
        entry.second.texture = textures_.find(entry.first, broken_);
        if (!entry.second.texture && entry.second.needed) undecoded.push_back(&entry);
    }
    std::atomic<int> started = 0;
    parallelFor(undecoded.size() + 1, 1, [&](std::size_t task) {
        const float fraction = 0.5f + 0.5f * float(started++) / float(undecoded.size() + 1);
        if (task == undecoded.size()) {
            if (unfinished) finishGeometry(*unfinished, tangents, progress);
            return;
        }
        const TextureKey& key = undecoded[task]->first;
        TextureRequest& request = undecoded[task]->second;
        progress.report("Reading " + request.source->name, fraction);
        const Path& file = request.source->path;
        FileStamps before = file.empty() ? subject.geometry->stamps : FileStamps{stampOf(file)};
        Texture texture = makeTexture(*request.source, std::get<TextureRole>(key), std::get<MapChoices>(key));
        texture.stamps = std::move(before);
        request.texture = std::make_shared<Texture>(std::move(texture));
    });
    if (unfinished) os::releaseFreedMemory();
    geometries_.put({path, tangents}, subject.geometry);
    append(stamps, subject.geometry->stamps);

    for (const std::string& warning : model.warnings) subject.notices.push_back({warning});
    for (const auto& [key, request] : requests) {
        if (request.source->missing() && !request.texture) {
            addOnce(subject.notices, {makeTexture(*request.source, TextureRole::Data, {}).error});
        }
        if (!request.texture) continue;
        if (!request.source->path.empty()) append(stamps, request.texture->stamps);
        if (!request.texture->error.empty()) {
            if (request.loose) throw Error("{}", request.texture->error);
            addOnce(subject.notices, {request.texture->error});
            continue;
        }
        textures_.put(key, request.texture);
        if (request.needed && request.texture->notice) addOnce(subject.notices, *request.texture->notice);
        for (auto* slot : request.slots) *slot = request.texture;
    }
    noteMissingUvs(subject);
    return shareIfUnchanged(std::move(subject));
}

/// The renderer tells by a subject's address whether what it drew before still stands.
std::shared_ptr<const Subject> Library::shareIfUnchanged(Subject subject) {
    const auto sameMaterial = [](const DressedMaterial& a, const DressedMaterial& b) {
        return a.textures == b.textures && a.material.textures == b.material.textures;
    };
    std::erase_if(subjects_, [](const auto& earlier) { return earlier.expired(); });
    for (const auto& weak : subjects_) {
        auto earlier = weak.lock();
        if (earlier && earlier->geometry == subject.geometry && earlier->notices == subject.notices &&
            std::ranges::equal(earlier->materials, subject.materials, sameMaterial)) {
            return earlier;
        }
    }
    auto shared = std::make_shared<const Subject>(std::move(subject));
    subjects_.push_back(shared);
    return shared;
}

Stage Library::prepare(const Scene& scene, Progress& progress) {
    techniques_.tidy();
    geometries_.tidy();
    textures_.tidy();
    environments_.tidy();

    Stage stage;
    for (const Pane& pane : scene.panes) stage.panes.push_back({prepareTechnique(pane.technique, stage.stamps)});
    const Path sky = scene.environment.empty() ? catalog().sky : scene.environment;
    stage.environment = environments_.find(sky, broken_);
    bool skyNeeded = false;
    for (std::size_t i = 0; i < scene.panes.size(); ++i) {
        const Technique& technique = *stage.panes[i].technique;
        skyNeeded |= technique.needs.contains(Need::Environment) ||
                     showsSky(scene, settingsOf(scene, scene.panes[i], technique), stage.techniques());
    }

    tbb::parallel_invoke(
        [&] {
            if (skyNeeded && !stage.environment)
                stage.environment = std::make_shared<Environment>(readEnvironment(sky));
        },
        [&] {
            for (std::size_t i = 0; i < scene.panes.size(); ++i) {
                Stage::Pane& pane = stage.panes[i];
                pane.subject = prepareSubject(scene, scene.panes[i], *pane.technique, progress, stage.stamps);
            }
        });
    if (stage.environment) {
        environments_.put(sky, stage.environment);
        append(stage.stamps, stage.environment->stamps);
    }
    return stage;
}

bool needSameContent(const Scene& a, const Scene& b) {
    const auto essence = [](Scene scene) {
        const auto onlyDrawn = [](const auto& entry) {
            const Parameter* parameter = findParameter(commonParameters(), entry.first);
            return parameter == nullptr || (parameter->group != Parameter::Group::Map && entry.first != "tangents" &&
                                            entry.first != "background");
        };
        std::erase_if(scene.values, onlyDrawn);
        for (Pane& pane : scene.panes) std::erase_if(pane.values, onlyDrawn);
        return Scene{scene.model, scene.textures,   scene.environment, scene.panes, scene.compare, scene.values, {}, {},
                     {},          scene.transparent};
    };
    return essence(a) == essence(b);
}

std::vector<Path> filesOf(const Scene& scene) {
    std::vector<Path> files{scene.model, scene.environment};
    for (const auto& entry : scene.textures) files.push_back(entry.second.file);
    for (const Pane& pane : scene.panes) {
        files.insert(files.end(), {pane.model, pane.normalMap});
        if (isTechniqueFile(pane.technique)) files.emplace_back(pane.technique);
    }
    std::erase(files, Path());
    return files;
}

}  // namespace tbn
