#pragma once

#include "renderer/content/stage.hpp"
#include "renderer/gl/target.hpp"

namespace tbn {

/// Triangles to draw attention to, by part.
using Highlight = std::map<std::size_t, std::vector<std::uint32_t>>;

enum class Backdrop { Plain, Sky, Clear };

/// Everything that decides one pane's pixels. Equal jobs give equal pixels, so the second need not be drawn.
struct PaneJob {
    std::shared_ptr<const Technique> technique;
    std::shared_ptr<const Subject> subject;
    std::shared_ptr<const Environment> environment;
    Settings settings;
    View view;
    glm::ivec2 size{0};
    /// A draft's `size` is smaller.
    glm::ivec2 fullSize{0};
    int samples = 1;
    Backdrop backdrop = Backdrop::Plain;
    /// 16 bits a channel, for comparing normals.
    bool deep = false;
    std::shared_ptr<const Highlight> highlight;

    [[nodiscard]] double aspect() const { return double(fullSize.x) / fullSize.y; }
    /// The point that shaders take as the world's origin. It is the true one unless the camera is so far from that,
    /// for how close it looks, that floats would flicker.
    [[nodiscard]] glm::dvec3 origin() const;
    /// These two speak of the world about `origin()`.
    [[nodiscard]] glm::dmat4 worldFromModel() const;
    [[nodiscard]] glm::dmat4 clipFromWorld() const;

    /// How large the model would look at the focal point, were the pane not a draft.
    [[nodiscard]] double radiusPixels() const;

    bool operator==(const PaneJob&) const = default;
};

/// Panes in two rows are too low for a label to lie over them, and leave it this many pixels on their left.
[[nodiscard]] int labelMargin(const Scene& scene);

/// Where each shown pane lies in the picture. In a wipe or a difference they all fill it.
[[nodiscard]] std::vector<gl::Rect> paneRects(const Scene& scene);

/// The camera that all panes share.
[[nodiscard]] View viewOf(const Scene& scene, const Stage& stage);

/// The room that the panes' models take.
[[nodiscard]] Extent extentOf(const Scene& scene, const Stage& stage);

/// The first pane's settings, which also hold those of the whole picture.
[[nodiscard]] Settings pictureSettings(const Scene& scene, const Stage& stage);

[[nodiscard]] std::vector<PaneJob> paneJobs(const Scene& scene, const Stage& stage);

}  // namespace tbn
