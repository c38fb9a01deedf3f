#pragma once

#include <chrono>
#include <future>
#include <memory>

#include "renderer/base/progress.hpp"

namespace tbn {

/// Work on a thread of its own. Destroying it cancels the work and waits for that.
template <typename Result>
class Task {
public:
    /// `work` takes a Progress and returns the result.
    template <typename Work>
    explicit Task(Work work)
        : future_(std::async(std::launch::async, [this, work = std::move(work)] { return work(progress_); })) {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { progress_.cancel(); }

    [[nodiscard]] bool finished(std::chrono::milliseconds patience = {}) const {
        return future_.wait_for(patience) == std::future_status::ready;
    }
    /// Once. Throws what the work threw, or Cancelled if it was asked to stop.
    [[nodiscard]] Result take() {
        Result result = future_.get();
        progress_.throwIfCancelled();
        return result;
    }
    [[nodiscard]] Progress& progress() { return progress_; }

private:
    Progress progress_;
    std::future<Result> future_;
};

}  // namespace tbn
