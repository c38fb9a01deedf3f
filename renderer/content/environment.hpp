#pragma once

#include "renderer/content/cube_map.hpp"
#include "renderer/content/file_stamp.hpp"

namespace tbn {

struct Environment {
    std::vector<CubeMap> levels;
    /// They stand in for the small `levels` when a surface is rough.
    std::vector<CubeMap> glossy;
    Harmonics harmonics{};
    /// Its files held sRGB, not radiance.
    bool wasSrgb = false;
    FileStamps stamps;
};

/// Reads an equirectangular image, or a folder of six faces.
[[nodiscard]] Environment readEnvironment(const Path& path);

}  // namespace tbn
