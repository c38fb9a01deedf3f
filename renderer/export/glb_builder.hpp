#pragma once

#include <map>
#include <span>
#include <string_view>

#include "renderer/import/gltf_document.hpp"

namespace tbn {

/// A glTF description and its data, on their way into one GLB file. Nothing is ever renumbered, since extensions that
/// this program does not know may refer to accessors and views.
class GlbBuilder {
public:
    /// Starts from a copy of `source`, which must outlive this. It may be empty.
    explicit GlbBuilder(const GltfDocument& source);

    tinygltf::Model gltf;

    /// These store new data in place of accessor `old` (-1 for none), and return the accessor that holds it.
    /// `like` gives the types, and `values` are the stored numbers, not normalised.
    int replaceAttribute(int old, const tinygltf::Accessor& like, std::span<const float> values);
    int replaceIndices(int old, std::span<const std::uint32_t> indices);

    template <typename Vector>
    int replaceAttribute(int old, const std::vector<Vector>& vectors) {
        tinygltf::Accessor like;
        like.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        like.type = Vector::length();  // TINYGLTF_TYPE_VEC2 is 2, and so on.
        return replaceAttribute(old, like, {&vectors.front().x, vectors.size() * Vector::length()});
    }

    /// Puts an encoded image inside the file.
    void embedImage(int image, Bytes encoded);

    void useExtension(const std::string& name);
    void dropExtension(const std::string& name);

    [[nodiscard]] Bytes finish() &&;

private:
    int replaceView(int old, Bytes bytes, std::size_t stride, int target);
    int replaceAccessor(int old, tinygltf::Accessor accessor, Bytes bytes, std::size_t stride, int target);

    const GltfDocument& source_;
    std::map<int, Bytes> newViews_;
    std::map<int, int> accessorUses_;
    std::map<int, int> viewUses_;
};

/// Sets `min` and `max` from the numbers that the accessor stores.
void setBounds(tinygltf::Accessor& accessor, std::span<const float> values);

/// By its first bytes. Empty for a format that glTF has no name for.
[[nodiscard]] std::string_view mediaTypeOf(std::span<const std::byte> encoded);

/// The file as it is if glTF takes its format without an extension, else as PNG.
[[nodiscard]] Bytes asCoreImage(Bytes encoded, std::string_view name);

/// glTF's JSON is UTF-8, and other formats' names need not be. Other bytes become U+FFFD.
[[nodiscard]] std::string asUtf8(const std::string& name);

}  // namespace tbn
