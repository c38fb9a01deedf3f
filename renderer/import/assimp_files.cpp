#include "renderer/import/assimp_files.hpp"

#include <algorithm>

#include <assimp/MemoryIOWrapper.h>

#include "renderer/base/text.hpp"

namespace tbn {

Path AssimpFiles::find(const char* name) const {
    if (isFile(name)) return name;
    std::string_view reference = name;
    const std::string folder = (model_.path.parent_path() / "").string();
    if (reference.starts_with(folder)) reference.remove_prefix(folder.size());
    return search_.companion(reference);
}

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* /*mode*/) {
    const Path path = find(name);
    if (path.empty()) return nullptr;
    if (path != model_.path && std::ranges::count(model_.companions, path) == 0) model_.companions.push_back(path);

    const std::uint64_t size = checkedFileSize(path);
    Bytes start(std::min<std::uint64_t>(size, 3));
    readFilePart(path, 0, start);
    const std::size_t skipped = start.size() - withoutByteOrderMark(asText(start)).size();
    if (skipped == 0 && !isBuiltin(path)) return disk_.Open(path.string().c_str(), "rb");

    auto bytes = std::make_unique<std::uint8_t[]>(size - skipped);
    readFilePart(path, skipped, std::as_writable_bytes(std::span(bytes.get(), size - skipped)));
    return new Assimp::MemoryIOStream(bytes.release(), size - skipped, /*own=*/true);
}

}  // namespace tbn
