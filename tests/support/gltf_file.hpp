#pragma once

#include <string>
#include <vector>

#include "renderer/import/model.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {

/// A glTF file to be edited and read. It starts as one node with one triangle: (0,0,0), (1,0,0), (0,1,0).
class GltfFile {
public:
    GltfFile();

    /// Replaces what a JSON pointer names by some JSON.
    GltfFile& set(const std::string& pointer, const std::string& json);
    /// Likewise, with a pointer that starts at the triangle's primitive.
    GltfFile& setInPrimitive(const std::string& pointer, const std::string& json);
    GltfFile& setAttribute(const std::string& name, int accessor);
    /// Replaces one value anywhere by an awkward one.
    void mutate(unsigned seed);

    /// These return the new item's number.
    int addView(std::span<const std::byte> bytes);
    int addAccessor(std::span<const std::byte> bytes, int componentType, int components, bool normalized = false);
    int addFloats(int components, const std::vector<float>& values) {
        return addAccessor(std::as_bytes(std::span(values)), 5126, components);
    }

    /// Writes model.gltf and "Model data.bin".
    [[nodiscard]] Path write() const;
    [[nodiscard]] Path writeGlb() const;
    [[nodiscard]] Model read() const;

    TempFolder folder;

private:
    int append(const std::string& list, const std::string& json);

    std::string json_;
    Bytes buffer_;
};

}  // namespace tbn::test
