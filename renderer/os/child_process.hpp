#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tbn::os {

/// A second copy of this program, which sends bytes back. It is killed with this object, and with the thread that
/// made it. Failures of the system throw std::system_error.
class ChildProcess {
public:
    struct Usage {
        double cpuSeconds = 0;
        std::uint64_t residentBytes = 0;
    };

    explicit ChildProcess(std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// How many bytes arrived, which is 0 if none did in time. Empty once the child has ended.
    [[nodiscard]] std::optional<std::size_t> receive(std::span<std::byte> into, std::chrono::milliseconds patience);
    [[nodiscard]] Usage usage() const;

private:
    int id_ = 0;
    int pipe_ = -1;
};

/// The child calls this first: it then dies with its parent and leaves no core dump.
void becomeChild();
void sendToParent(std::span<const std::byte> bytes);

}  // namespace tbn::os
