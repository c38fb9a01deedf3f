#pragma once

#include "tests/support/gltf_file.hpp"
#include "tests/support/pictures.hpp"

/// Models, maps and skies whose pictures follow from geometry.
namespace tbn::test {

/// A square from -1 to 1 that faces +Z. U follows +X and V follows +Y.
[[nodiscard]] Mesh makeQuad();

/// A glTF file of one mesh, with a white, rough material that is not a metal.
class Prop : public GltfFile {
public:
    explicit Prop(const Mesh& mesh = makeQuad());

    /// Sets a texture at a JSON pointer into the material. `more` is further JSON members of that entry.
    Prop& texture(const std::string& pointer, const Image& image, const std::string& more = "");
    Prop& normalMap(const Image& image, const std::string& more = "") { return texture("/normalTexture", image, more); }

private:
    int textures_ = 0;
};

/// The quad as an OBJ file, with these lines as its material.
[[nodiscard]] Path writeObjQuad(const TempFolder& folder, const std::string& material);

[[nodiscard]] glm::vec4 texelOf(glm::dvec3 normal);
[[nodiscard]] Image uniformMap(glm::dvec3 normal);

/// The normal, at this offset from its top, of a cap of the unit sphere that stands on a plane.
[[nodiscard]] glm::dvec3 domeNormal(glm::dvec2 offset);
/// The quad's normal map for one such cap.
[[nodiscard]] Image domeMap(glm::dvec2 centre = {0, 0});

/// Writes an equirectangular sky of `radiance(direction)`.
[[nodiscard]] Path writeSky(const TempFolder& folder, const std::function<glm::dvec3(glm::dvec3)>& radiance);

[[nodiscard]] double encodeSrgb(double linear);
[[nodiscard]] glm::dvec3 encodeSrgb(glm::dvec3 linear);

}  // namespace tbn::test
