#include "renderer/base/progress.hpp"

namespace tbn {

void Progress::report(std::string_view stage, float fraction) {
    throwIfCancelled();
    const std::scoped_lock lock(mutex_);
    status_ = {std::string(stage), fraction};
    if (listener_) listener_(status_);
}

void Progress::throwIfCancelled() const {
    if (cancelled_) throw Cancelled();
}

Progress::Status Progress::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

}  // namespace tbn
