#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace tbn {

struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "Cancelled."; }
};

/// The link between long work and whoever waits for it. Every member may be called from any thread.
class Progress {
public:
    struct Status {
        std::string stage;
        float fraction = 0;
    };
    using Listener = std::function<void(const Status&)>;

    /// The listener hears each report, one at a time, on the worker's thread.
    explicit Progress(Listener listener = {}) : listener_(std::move(listener)) {}

    /// Says how far the work is, from 0 to 1. Throws Cancelled if it should stop.
    void report(std::string_view stage, float fraction);
    void throwIfCancelled() const;

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    [[nodiscard]] Status status() const;

private:
    Listener listener_;
    mutable std::mutex mutex_;
    Status status_;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace tbn
