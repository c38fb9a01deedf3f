#include "renderer/export/export.hpp"

#include "renderer/export/sources.hpp"

namespace tbn {

Bytes encodedImage(const ImageSource& source) {
    if (source.missing()) throw Error("{}: this texture is missing.", source.name);
    return source.embedded ? *source.embedded : readFile(source.path);
}

Bytes exportGlb(const Model& model, const ModelEdits& edits, std::vector<std::string>& warnings) {
    std::optional<GltfDocument> document = model.prescribesConvention ? readGltf(model.path) : std::nullopt;
    return document ? editedGltf(std::move(*document), model, edits, warnings) : glbFromModel(model, edits, warnings);
}

}  // namespace tbn
