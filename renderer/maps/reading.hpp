#pragma once

#include <compare>

#include "renderer/image/image.hpp"

namespace tbn {

enum class MapKind { TangentSpace, ObjectSpace, Height, Other };
enum class Green { OpenGl, DirectX };
enum class Encoding { Linear, Srgb };
/// Which channels hold X and Y. With two, Z is rebuilt.
enum class Packing { Rgb, Rg, Ag };

/// How an image's texels become normals. The default is a plain OpenGL map.
struct MapReading {
    MapKind kind = MapKind::TangentSpace;
    Green green = Green::OpenGl;
    Encoding encoding = Encoding::Linear;
    Packing packing = Packing::Rgb;

    auto operator<=>(const MapReading&) const = default;
};

/// The image as a linear, green-up map with X, Y and Z in RGB. A height map becomes a tangent-space map of a
/// natural strength; an object-space map stays in object space. This is the one place where conventions are undone.
[[nodiscard]] Image plainNormalMap(const Image& image, const MapReading& reading);

}  // namespace tbn
