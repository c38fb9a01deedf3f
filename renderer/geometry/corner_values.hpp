#pragma once

#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

#include <tbb/concurrent_vector.h>

#include "renderer/geometry/fans.hpp"

namespace tbn {

/// A vector for each corner of a mesh, stored once a vertex wherever its corners agree. Zero means no value yet.
template <typename T>
class CornerValues {
public:
    explicit CornerValues(std::vector<T> ofVertex) : ofVertex_(std::move(ofVertex)) {}

    /// Different fans may call this at once.
    void set(const Wedge& wedge, const T& value) {
        T& shared = ofVertex_[wedge.vertex];
        if (shared == T(0)) {
            shared = value;
        } else if (shared != value) {
            exceptions_.push_back({wedge.vertex, wedge.corner, value});
        }
    }

    /// Fills in the zeros of one of the mesh's attributes, copying a vertex for each further value of its corners.
    void fillIn(Mesh& mesh, std::vector<T>& attribute) && {
        std::vector<Exception> splits;
        for (const Exception& exception : exceptions_) {
            if (attribute.empty() || attribute[exception.vertex] == T(0)) splits.push_back(exception);
        }
        for (std::size_t vertex = 0; vertex < attribute.size(); ++vertex) {
            if (attribute[vertex] != T(0)) ofVertex_[vertex] = attribute[vertex];
        }
        attribute = std::move(ofVertex_);

        std::ranges::sort(splits, {}, &Exception::key);
        const std::size_t firstCopy = attribute.size();
        std::vector<std::uint32_t> originals;
        for (std::size_t i = 0; i < splits.size(); ++i) {
            if (i == 0 || splits[i].key() != splits[i - 1].key()) originals.push_back(splits[i].vertex);
            mesh.indices[splits[i].corner] = firstCopy + originals.size() - 1;
        }
        appendCopies(mesh, originals);
        for (const Exception& split : splits) attribute[mesh.indices[split.corner]] = split.value;
    }

private:
    struct Exception {
        std::uint32_t vertex;
        std::uint32_t corner;
        T value;

        [[nodiscard]] auto key() const {
            return std::tuple(vertex, std::bit_cast<std::array<std::uint32_t, T::length()>>(value));
        }
    };

    static void appendCopies(Mesh& mesh, std::span<const std::uint32_t> originals) {
        const auto append = [&](auto& attribute) {
            if (attribute.empty()) return;
            attribute.reserve(attribute.size() + originals.size());
            for (const std::uint32_t original : originals) attribute.push_back(attribute[original]);
        };
        append(mesh.positions);
        append(mesh.normals);
        append(mesh.tangents);
        append(mesh.colors);
        std::ranges::for_each(mesh.uvs, append);
    }

    std::vector<T> ofVertex_;
    tbb::concurrent_vector<Exception> exceptions_;
};

}  // namespace tbn
