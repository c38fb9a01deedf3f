#include "renderer/import/gltf_accessor.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <type_traits>

namespace tbn {
namespace {

/// How numbers are laid out in a buffer view.
struct Layout {
    int view = -1;
    std::uint64_t offset = 0;
    std::uint64_t stride = 0;
    int componentType = 0;
    int components = 1;
    bool normalized = false;

    [[nodiscard]] std::uint64_t elementBytes() const {
        return std::uint64_t(components) * tinygltf::GetComponentSizeInBytes(componentType);
    }
    [[nodiscard]] std::uint64_t bytesFor(std::uint64_t count) const {
        return count == 0 ? 0 : (count - 1) * stride + elementBytes();
    }
};

Layout packed(Layout layout) {
    layout.stride = layout.elementBytes();
    return layout;
}

Layout layoutOf(const GltfDocument& document, const tinygltf::Accessor& accessor) {
    Layout layout = packed({accessor.bufferView, accessor.byteOffset, 0, accessor.componentType,
                            tinygltf::GetNumComponentsInType(accessor.type), accessor.normalized});
    if (layout.view < 0) return layout;
    const std::size_t stride = document.at(document.gltf.bufferViews, layout.view, "buffer view").byteStride;
    layout.stride = std::max<std::uint64_t>(layout.stride, stride);
    return layout;
}

template <typename Stored, typename T>
void convert(const GltfDocument& document, const Layout& layout, std::size_t first, int width, std::span<T> into) {
    const std::size_t count = into.size() / width;
    const std::uint64_t offset = layout.offset + first * layout.stride;
    if (std::is_same_v<Stored, T> && layout.components == width && layout.stride == layout.elementBytes()) {
        document.read(layout.view, offset, std::as_writable_bytes(into));
        return;
    }
    Bytes bytes(layout.bytesFor(count));
    document.read(layout.view, offset, bytes);
    for (std::size_t element = 0; element < count; ++element) {
        for (int component = 0; component < layout.components; ++component) {
            Stored stored;
            std::memcpy(&stored, &bytes[element * layout.stride + component * sizeof stored], sizeof stored);
            T& value = into[element * width + component];
            value = static_cast<T>(stored);  // NOLINT(bugprone-signed-char-misuse): these bytes are numbers.
            if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<T>) {
                if (layout.normalized) value = std::max(value / T(std::numeric_limits<Stored>::max()), T(-1));
            }
        }
    }
}

template <typename T>
void readDense(const GltfDocument& document, const Layout& layout, std::size_t first, int width, std::span<T> into) {
    const auto as = [&](auto stored) { convert<decltype(stored)>(document, layout, first, width, into); };
    switch (layout.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return as(std::int8_t{});
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return as(std::uint8_t{});
        case TINYGLTF_COMPONENT_TYPE_SHORT: return as(std::int16_t{});
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return as(std::uint16_t{});
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return as(std::uint32_t{});
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            if constexpr (std::is_floating_point_v<T>) return as(float{});
            [[fallthrough]];
        default: throw document.damaged(fmt::format("an accessor has component type {}", layout.componentType));
    }
}

template <typename T>
void applySparse(const GltfDocument& document, const tinygltf::Accessor& accessor, std::size_t first, int width,
                 std::span<T> into) {
    const auto& sparse = accessor.sparse;
    if (sparse.count < 0 || std::size_t(sparse.count) > accessor.count) {
        throw document.damaged("a sparse accessor replaces more elements than it has");
    }
    std::vector<std::uint32_t> targets(sparse.count);
    const Layout targetLayout{sparse.indices.bufferView, std::uint64_t(sparse.indices.byteOffset), 0,
                              sparse.indices.componentType};
    readDense(document, packed(targetLayout), 0, 1, std::span(targets));

    std::vector<T> values(targets.size() * width);
    Layout layout = packed(layoutOf(document, accessor));
    layout.view = sparse.values.bufferView;
    layout.offset = sparse.values.byteOffset;
    readDense(document, layout, 0, width, std::span(values));
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (targets[i] >= accessor.count) throw document.damaged("a sparse accessor replaces an element that it lacks");
        if (targets[i] < first || targets[i] - first >= into.size() / width) continue;
        std::copy_n(&values[i * width], layout.components, &into[(targets[i] - first) * width]);
    }
}

/// `into` holds zeros.
template <typename T>
void read(const GltfDocument& document, int index, std::size_t first, int width, std::span<T> into) {
    if (first + into.size() / width > elementCount(document, index)) {
        throw document.damaged(fmt::format("accessor {} has too few elements", index));
    }
    const tinygltf::Accessor& accessor = document.gltf.accessors[index];
    const Layout layout = layoutOf(document, accessor);
    if (layout.components == 3 && width == 4) {
        for (std::size_t alpha = 3; alpha < into.size(); alpha += 4) into[alpha] = 1;
    } else if (layout.components != width) {
        throw document.damaged(fmt::format("accessor {} has {} components, not {}", index, layout.components, width));
    }
    if (layout.view >= 0) readDense(document, layout, first, width, into);
    if (accessor.sparse.isSparse) applySparse(document, accessor, first, width, into);
}

}  // namespace

std::size_t elementCount(const GltfDocument& document, int accessor) {
    const tinygltf::Accessor& described = document.at(document.gltf.accessors, accessor, "accessor");
    // An accessor without a view costs the file nothing, so only the file's size says whether it is in earnest.
    const std::uint64_t most = described.bufferView < 0 ? document.totalBufferSize() + (1 << 20) : limits::fileBytes;
    if (described.count > most) {
        throw document.damaged(fmt::format("accessor {} has more elements than the file could hold", accessor));
    }
    const Layout layout = layoutOf(document, described);
    if (layout.view >= 0) document.checkRange(layout.view, layout.offset, layout.bytesFor(described.count));
    return described.count;
}

void readFloats(const GltfDocument& document, int accessor, std::size_t first, int width, std::span<float> into) {
    read(document, accessor, first, width, into);
}

std::vector<std::uint32_t> readIndices(const GltfDocument& document, int accessor) {
    std::vector<std::uint32_t> indices(elementCount(document, accessor));
    read(document, accessor, 0, 1, std::span(indices));
    return indices;
}

}  // namespace tbn
