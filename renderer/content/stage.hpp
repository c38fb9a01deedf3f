#pragma once

#include <memory>

#include "renderer/content/environment.hpp"
#include "renderer/content/geometry.hpp"
#include "renderer/content/texture.hpp"
#include "renderer/scene/scene.hpp"
#include "renderer/scene/technique.hpp"

namespace tbn {

/// A material with the textures that were read for it. A slot is null if it is empty, unread or unreadable.
struct DressedMaterial {
    Material material;
    std::array<std::shared_ptr<const Texture>, slotCount> textures;

    [[nodiscard]] const Texture* texture(Slot slot) const { return textures[std::size_t(slot)].get(); }
};

/// A model as one pane shows it.
struct Subject {
    std::shared_ptr<const Geometry> geometry;
    std::vector<DressedMaterial> materials;
    std::vector<Notice> notices;

    [[nodiscard]] bool has(Slot slot) const;
};

/// Everything that a scene's files hold, read and ready to draw.
struct Stage {
    struct Pane {
        std::shared_ptr<const Technique> technique;
        std::shared_ptr<const Subject> subject;
    };

    std::vector<Pane> panes;
    /// Null if nothing shows it.
    std::shared_ptr<const Environment> environment;
    FileStamps stamps;

    /// Every pane's, each once. Of a map that panes read in different ways, the last pane's.
    [[nodiscard]] std::vector<Notice> notices() const;
    [[nodiscard]] std::vector<const Technique*> techniques() const;
};

/// Whether drawing the material with the technique reads that slot.
[[nodiscard]] bool readsSlot(const Technique& technique, const Material& material, Slot slot);

/// Whether the pane's background is the sky. `techniques` are those of all the panes.
[[nodiscard]] bool showsSky(const Scene& scene, const Settings& settings, std::span<const Technique* const> techniques);

/// Puts loose images in their slots of every material. On a built-in shape they replace its whole look.
void applyLooseTextures(std::vector<Material>& materials, std::vector<ImageSource>& images,
                        const LooseTextures& textures, bool builtinShape);

}  // namespace tbn
