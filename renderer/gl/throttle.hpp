#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <memory>
#include <type_traits>

namespace tbn::gl {

/// Keeps a software renderer from queueing a whole model's triangles, at several hundred bytes each, before it has
/// shaded the first.
class Throttle {
public:
    /// The most that one call should draw.
    static constexpr GLuint triangles = 1 << 16;

    /// Call it after drawing. It may wait until all but the latest triangles are done.
    void count(std::size_t drawn);

private:
    struct DeleteFence {
        void operator()(GLsync fence) const { glDeleteSync(fence); }
    };

    std::size_t sinceFence_ = 0;
    std::unique_ptr<std::remove_pointer_t<GLsync>, DeleteFence> fence_;
};

}  // namespace tbn::gl
