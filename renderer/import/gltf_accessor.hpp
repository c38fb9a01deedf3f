#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "renderer/import/gltf_document.hpp"

namespace tbn {

/// A run of an accessor's elements.
struct Elements {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Throws unless the accessor exists and all its elements lie inside its buffer.
[[nodiscard]] std::size_t elementCount(const GltfDocument& document, int accessor);

/// Replaces the zeros in `into` by `width` numbers for each element from `first` on: normalised, sparse values applied.
/// The only width that may differ is that of three-number colours, which get an alpha of 1.
void readFloats(const GltfDocument& document, int accessor, std::size_t first, int width, std::span<float> into);

[[nodiscard]] std::vector<std::uint32_t> readIndices(const GltfDocument& document, int accessor);

/// T is a float, or a vector or matrix of them.
template <typename T>
[[nodiscard]] std::vector<T> readAccessor(const GltfDocument& document, int accessor,
                                          std::optional<Elements> elements = {}) {
    constexpr int width = sizeof(T) / 4;  // In floats.
    const Elements run = elements ? *elements : Elements{0, elementCount(document, accessor)};
    std::vector<T> values(run.count);
    readFloats(document, accessor, run.first, width, {reinterpret_cast<float*>(values.data()), run.count * width});
    return values;
}

}  // namespace tbn
