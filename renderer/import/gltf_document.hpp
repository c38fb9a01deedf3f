#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <tiny_gltf.h>

#include "renderer/base/error.hpp"
#include "renderer/import/file_search.hpp"

namespace tbn {

/// A glTF 2 file as tinygltf describes it. Buffers stay on disk until they are read, and no image is loaded.
/// Its numbers are unchecked: follow them with `at`.
struct GltfDocument {
    /// Where a buffer lies. The path is empty for one that is in `gltf.buffers`.
    struct StoredBuffer {
        Path path;
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
    };

    Path path;
    tinygltf::Model gltf;
    std::vector<StoredBuffer> stored;  ///< For the first buffers; any that follow are in memory.

    /// The error for a file that breaks the format's rules.
    [[nodiscard]] Error damaged(std::string_view cause) const;

    template <typename T>
    [[nodiscard]] const T& at(const std::vector<T>& items, int index, std::string_view what) const {
        if (index < 0 || index >= std::ssize(items)) {
            throw damaged(fmt::format("it refers to {} {}, which it does not have", what, index));
        }
        return items[index];
    }

    [[nodiscard]] std::uint64_t bufferSize(int buffer) const;
    [[nodiscard]] std::uint64_t totalBufferSize() const;
    /// Throws unless the view lies inside its buffer, and these bytes inside the view.
    void checkRange(int view, std::uint64_t offset, std::uint64_t size) const;
    void read(int view, std::uint64_t offset, std::span<std::byte> into) const;
    [[nodiscard]] Bytes viewBytes(int view) const;
    [[nodiscard]] ImageSource image(int index, FileSearch& search) const;
};

/// Reads a .gltf or .glb file, and replaces Draco-compressed primitives by plain ones. Empty for glTF 1.
/// Throws if the file requires an extension that is not supported.
[[nodiscard]] std::optional<GltfDocument> readGltf(const Path& path);

/// The file's JSON as it has it, with nothing that tinygltf would leave out.
[[nodiscard]] std::string gltfJsonText(const GltfDocument& document);

/// These give a null value for whatever is absent or of another type, where tinygltf's own would assert.
[[nodiscard]] const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name);
[[nodiscard]] const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name);
[[nodiscard]] int integerOr(const tinygltf::Value& value, int fallback);

}  // namespace tbn
