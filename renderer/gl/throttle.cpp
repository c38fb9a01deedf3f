#include "renderer/gl/throttle.hpp"

#include <utility>

namespace tbn::gl {

void Throttle::count(std::size_t drawn) {
    sinceFence_ += drawn;
    if (sinceFence_ < triangles) return;
    sinceFence_ = 0;
    const auto earlier = std::exchange(fence_, decltype(fence_)(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
    if (earlier) glClientWaitSync(earlier.get(), GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
}

}  // namespace tbn::gl
