#pragma once

#include <compare>
#include <span>
#include <string_view>
#include <vector>

#include "renderer/base/parallel.hpp"
#include "renderer/image/image.hpp"

namespace tbn {

enum class MapKind { TangentSpace, ObjectSpace, Height, Other };
enum class Green { OpenGl, DirectX };
enum class Encoding {
    Linear,
    Srgb,      ///< Encoded as if it were a colour: flat is (188, 188, 255).
    Darkened,  ///< Decoded as if it were a colour: flat is (55, 55, 255).
    Signed,    ///< Floats from -1 to 1.
};
/// Which channels hold X and Y. With two, Z is rebuilt.
enum class Packing { Rgb, Rg, Ag };

/// As JSON and the command line spell them.
[[nodiscard]] std::string_view nameOf(MapKind kind);
[[nodiscard]] std::string_view nameOf(Green green);
[[nodiscard]] std::string_view nameOf(Encoding encoding);
[[nodiscard]] std::string_view nameOf(Packing packing);

/// How an image's texels become normals. The default is a plain OpenGL map.
struct MapReading {
    MapKind kind = MapKind::TangentSpace;
    Green green = Green::OpenGl;
    Encoding encoding = Encoding::Linear;
    Packing packing = Packing::Rgb;

    auto operator<=>(const MapReading&) const = default;
};

/// Turns RGBA texels into green-up normals, not renormalised, with alpha in w. This is the one place where
/// conventions are undone.
void decodeNormals(std::span<glm::vec4> texels, const MapReading& reading);
/// The reverse. Two channels are written as (x, y, 0) or as (1, y, 1, x).
void encodeNormals(std::span<glm::vec4> normals, const MapReading& writing);

/// The map read one way and written another, with its depth and alpha. `edit(y, normals)` may change each row of
/// normals in between, and is called from several threads.
template <typename Edit>
[[nodiscard]] Image rewrittenMap(const Image& image, const MapReading& from, const MapReading& to, const Edit& edit) {
    const bool alpha = to.packing == Packing::Ag || (image.channels % 2 == 0 && from.packing != Packing::Ag);
    Image result(image.width, image.height, alpha ? 4 : 3, image.depth);
    parallelFor(image.height, 16, [&](std::size_t y) {
        std::vector<glm::vec4> row(image.width);
        image.readRow(0, static_cast<int>(y), row);
        decodeNormals(row, from);
        edit(static_cast<int>(y), std::span(row));
        encodeNormals(row, to);
        result.writeRow(0, static_cast<int>(y), row);
    });
    return result;
}

/// With no edit. Where only green changes, every other sample stays exactly as it is.
[[nodiscard]] Image rewrittenMap(const Image& image, const MapReading& from, const MapReading& to);

/// The image as a linear, green-up map with X, Y and Z in RGB. A height map becomes a tangent-space map of
/// strength 1; an object-space map stays in object space.
[[nodiscard]] Image plainNormalMap(const Image& image, const MapReading& reading);

}  // namespace tbn
