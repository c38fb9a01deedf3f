#pragma once

#include "renderer/draw/labels.hpp"
#include "renderer/draw/map_view.hpp"
#include "renderer/draw/pane.hpp"
#include "renderer/draw/probe.hpp"

namespace tbn {

/// What only the window asks of a picture.
struct DrawOptions {
    /// A quick picture for the middle of a drag: no anti-aliasing, and the panes at this share of their size.
    std::optional<double> draftScale;
    std::shared_ptr<const Highlight> highlight;
    /// Names even a single pane, unless its labels are switched off.
    bool alwaysLabel = false;

    bool operator==(const DrawOptions&) const = default;
};

struct Picture {
    gl::Target target;
    std::optional<Difference> difference;
    /// For each shown pane, what its technique's pass took.
    std::vector<double> costMilliseconds;
    /// It grows with each `draw`, so that whoever holds the picture can tell that another has taken its place.
    std::size_t number = 0;
};

/// The one way from a scene to pixels, for the window, screenshots and the command line alike. It needs a current
/// GL context for as long as it lives. A stage must have been prepared for its scene, and used with no other renderer.
class Renderer {
public:
    /// Redraws only the panes that would change. The picture lasts until the next call.
    const Picture& draw(const Scene& scene, const Stage& stage, const DrawOptions& options = {});

    /// Makes the next `draw` redraw every pane.
    void forgetPictures();

    /// The picture as an image, with alpha if the scene has no background.
    [[nodiscard]] Image capture(const Scene& scene, const Stage& stage);

    /// Compiles the techniques ahead of drawing. Throws Error, with a file and line, if one is refused.
    void compile(const Scene& scene, const Stage& stage);

    /// Reads the same pixel of each shown pane, counted from its top left. Throws Error if it lies outside.
    [[nodiscard]] std::vector<Probe> probe(const Scene& scene, const Stage& stage, glm::ivec2 pixel);

    /// The material must have a normal map in that pane.
    const MapView& mapView(const Scene& scene, const Stage& stage, std::size_t pane, std::size_t material, int pixels);

    /// Counts of the work done so far, which show what a change cost.
    [[nodiscard]] std::size_t panesDrawn() const { return panesDrawn_; }
    [[nodiscard]] std::size_t programsCompiled() const { return resources_.programsCompiled(); }

private:
    struct PaintedCard {
        Card card;
        gl::Texture texture;
        glm::ivec2 size{0};
    };

    void updatePanes(std::vector<PaneJob> jobs);
    void composePanes(const Scene& scene, const Settings& settings);
    void drawLabels(const std::vector<Label>& labels);

    Resources resources_;
    std::vector<DrawnPane> panes_;
    gl::Target workspace_;
    gl::Target heatMap_;
    std::vector<PaintedCard> cards_;
    Picture picture_;
    MapView mapView_;
    std::size_t panesDrawn_ = 0;
};

}  // namespace tbn
