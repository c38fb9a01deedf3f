#pragma once

#include "renderer/content/stage.hpp"
#include "renderer/draw/gpu_geometry.hpp"
#include "renderer/gl/throttle.hpp"

namespace tbn {

/// Instances that one call can draw: they share a material, a winding and a set of attributes.
struct Batch {
    std::size_t material = 0;
    bool mirrored = false;
    std::array<bool, 2> hasUvs{};
    bool hasColors = false;

    auto operator<=>(const Batch&) const = default;
};

/// For an instance that is not mirrored.
[[nodiscard]] Batch batchOf(const Part& part);

/// A subject's instances in the order to draw them: the opaque ones by batch and from the front, then the blended
/// ones from the back.
class DrawList {
public:
    struct Key {
        std::shared_ptr<const Subject> subject;
        glm::dmat4 worldFromModel{1};
        /// What lies outside its view is left out.
        glm::dmat4 clipFromWorld{1};

        bool operator==(const Key&) const = default;
    };
    struct Instance {
        std::size_t part = 0;
        TransformRows rows{};
    };
    struct Run {
        Batch batch;
        std::size_t firstCommand = 0;
        std::size_t commands = 0;
    };

    DrawList(Key listed, const GpuGeometry& gpu);

    /// Binds the geometry with these instances' transforms, for `draw`.
    void bind(const GpuGeometry& gpu) const;
    void draw(const Run& run) const;
    /// Culls the backs, unless the material is double-sided.
    void drawVisibleSides(const Run& run) const;

    Key key;
    std::vector<Instance> instances;
    std::vector<Run> runs;
    gl::Buffer transforms;

private:
    /// As glMultiDrawElementsIndirect reads it.
    struct Command {
        GLuint indexCount;
        GLuint instanceCount;
        GLuint firstIndex;
        GLint firstVertex;
        GLuint firstInstance;
    };

    void drawInPieces(const Command& command) const;

    std::vector<Command> commands_;
    gl::Buffer commandBuffer_;
    /// Null on a GPU.
    std::unique_ptr<gl::Throttle> throttle_;
};

}  // namespace tbn
