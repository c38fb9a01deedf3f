#include "renderer/import/import.hpp"

#include <new>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/assimp_model.hpp"
#include "renderer/import/gltf_model.hpp"
#include "renderer/import/mesh_building.hpp"
#include "renderer/import/obj_model.hpp"
#include "renderer/import/validate.hpp"
#include "renderer/import/worker.hpp"

namespace tbn {
namespace {

bool isGltf(std::string_view extension) {
    return extension == ".gltf" || extension == ".glb" || extension == ".vrm";
}

Model read(const Path& path, Progress& progress) {
    const std::uint64_t size = checkedFileSize(path);
    if (size == 0) throw Error("{}: the file is empty. Export or download it again.", path.string());
    const std::string extension = extensionOf(path);
    if (extension == ".obj") return readObj(path, progress);
    if (isGltf(extension)) {
        if (const std::optional<GltfDocument> document = readGltf(path)) return modelOf(*document, progress);
    }
    return readInWorker(path, allowanceFor(size), progress);
}

}  // namespace

bool hasModelExtension(const Path& path) {
    const std::string extension = extensionOf(path);
    if (extension == ".obj" || isGltf(extension)) return true;
    return extension.size() > 1 && !hasImageExtension(path) && assimpReadsExtension(extension);
}

Model importModel(const Path& path, Progress& progress) {
    try {
        progress.report(readingStage, 0);
        Model model = read(path, progress);
        progress.report(readingStage, 1);
        return validated(std::move(model));
    } catch (const std::bad_alloc&) {
        throw Error("{}: there is not enough memory for it. Export a lighter version.", path.string());
    }
}

Image loadImage(const ImageSource& source) {
    if (source.embedded) return decodeImage(*source.embedded, source.name);
    if (!source.missing()) return readImage(source.path);
    std::vector<std::string> places;
    places.reserve(source.placesTried.size());
    for (const Path& place : source.placesTried) places.push_back(place.string());
    throw Error("{}: this texture is missing. Put it at one of: {}.", source.name, join(places, ", "));
}

}  // namespace tbn
