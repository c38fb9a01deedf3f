#include "renderer/content/environment.hpp"

#include <algorithm>
#include <bit>
#include <numbers>

#include <glm/geometric.hpp>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/image/color.hpp"
#include "renderer/image/mipmaps.hpp"

namespace tbn {
namespace {

constexpr int smallestFace = 128;
constexpr int largestFace = 1024;
/// Half floats end a little above this.
constexpr float brightest = 60000;

/// What each face is called, in the cube's order.
const std::array<std::vector<std::string>, 6> faceNames{{{"posx", "px", "right", "rt"},
                                                         {"negx", "nx", "left", "lf"},
                                                         {"posy", "py", "top", "up"},
                                                         {"negy", "ny", "bottom", "down", "dn"},
                                                         {"posz", "pz", "front", "ft"},
                                                         {"negz", "nz", "back", "bk"}}};

/// An image as linear radiance, with no more texels than a cube can show.
class Radiance {
public:
    Radiance() = default;
    Radiance(Image image, int widest) : wasSrgb_(image.depth != Depth::F32) {
        if (image.width > widest) {
            std::vector<Image> levels = smallerLevels(image, Transfer::Srgb);
            image = std::move(*std::ranges::find_if(levels, [&](const Image& level) { return level.width <= widest; }));
        }
        size_ = image.size();
        texels_.resize(std::size_t(size_.x) * size_.y);
        parallelFor(size_.y, 16, [&](int y) {
            for (int x = 0; x < size_.x; ++x) {
                const glm::vec3 stored = image.pixel(x, y);
                for (const int c : {0, 1, 2}) {
                    const float value = wasSrgb_ ? linearFromSrgb(stored[c]) : stored[c];
                    texels_[std::size_t(y) * size_.x + x][c] = value > 0 ? std::min(value, brightest) : 0;
                }
            }
        });
    }

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] bool wasSrgb() const { return wasSrgb_; }

    /// Bilinear, at a place from 0 to 1 measured from the top left.
    [[nodiscard]] glm::vec3 sample(glm::vec2 place, bool wrapsAround) const {
        const glm::vec2 at = place * glm::vec2(size_) + 0.5f;
        const glm::ivec2 high(at);
        const glm::vec2 t = at - glm::vec2(high);
        const auto texel = [&](int x, int y) {
            if (x < 0 || x >= size_.x) x = (x < 0) == wrapsAround ? size_.x - 1 : 0;
            return texels_[std::size_t(std::clamp(y, 0, size_.y - 1)) * size_.x + x];
        };
        return glm::mix(glm::mix(texel(high.x - 1, high.y - 1), texel(high.x, high.y - 1), t.x),
                        glm::mix(texel(high.x - 1, high.y), texel(high.x, high.y), t.x), t.y);
    }

private:
    bool wasSrgb_ = false;
    glm::ivec2 size_{0};
    std::vector<glm::vec3> texels_;
};

int faceSizeFor(int texels) {
    return std::clamp(static_cast<int>(std::bit_ceil(unsigned(texels))), smallestFace, largestFace);
}

CubeMap readEquirectangular(const Path& file, Environment& environment) {
    environment.stamps.push_back(stampOf(file));
    const Radiance sky(readImage(file), 4 * largestFace);
    environment.wasSrgb = sky.wasSrgb();
    return makeCube(faceSizeFor(sky.size().x / 4), [&](glm::vec3 d) {
        constexpr float pi = std::numbers::pi_v<float>;
        const float polar = std::acos(std::clamp(d.y / glm::length(d), -1.0f, 1.0f));
        return sky.sample({0.5f + std::atan2(-d.z, d.x) / (2 * pi), polar / pi}, true);
    });
}

Path findFace(const Path& folder, const std::vector<std::string>& names) {
    const std::vector<Path> files = listFolder(folder);
    for (const std::string& name : names) {
        const auto found = std::ranges::find_if(files, [&](const Path& file) {
            const std::string stem =
                replaceAll(replaceAll(fmt::format("_{}", lowercase(file.stem().string())), "-", "_"), " ", "_");
            const bool named = stem.ends_with(fmt::format("_{}", name)) ||
                               (name.size() > 2 && replaceAll(stem, "_", "").ends_with(name));
            return named && hasImageExtension(file);
        });
        if (found != files.end()) return *found;
    }
    throw Error("{}: a folder opens as a sky of six faces, but no image in it is named {}.", folder.string(),
                join(names, " or "));
}

CubeMap readSixFaces(const Path& folder, Environment& environment) {
    for (const auto& names : faceNames) environment.stamps.push_back(stampOf(findFace(folder, names)));
    std::array<Radiance, 6> faces;
    parallelFor(faces.size(), 1, [&](std::size_t i) {
        const Path& file = environment.stamps[i].path;
        Image image = readImage(file);
        if (image.width != image.height) {
            throw Error("{}: a sky's face must be square, not {} x {}.", file.string(), image.width, image.height);
        }
        faces[i] = Radiance(std::move(image), largestFace);
    });
    environment.wasSrgb = faces[0].wasSrgb();
    const int size = faceSizeFor(faces[0].size().x);
    CubeMap cube{size, std::vector<glm::vec3>(std::size_t{6} * size * size)};
    parallelFor(6 * size, 16, [&](int row) {
        for (int x = 0; x < size; ++x) {
            const glm::vec2 place = (glm::vec2(x, row % size) + 0.5f) / float(size);
            cube.at(row / size, x, row % size) = faces[row / size].sample(place, false);
        }
    });
    return cube;
}

}  // namespace

Environment readEnvironment(const Path& path) {
    Environment environment;
    environment.levels =
        withSmallerLevels(isFolder(path) ? readSixFaces(path, environment) : readEquirectangular(path, environment));
    environment.glossy = glossyLevels(environment.levels);
    environment.harmonics = irradianceHarmonics(*std::ranges::find(environment.levels, 32, &CubeMap::size));
    return environment;
}

}  // namespace tbn
