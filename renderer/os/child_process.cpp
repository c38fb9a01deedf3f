#include "renderer/os/child_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tbn::os {
namespace {

/// Not standard output, since libraries print there.
constexpr int childPipe = 3;

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> arguments) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
    pipe_ = ends[0];
    fcntl(pipe_, F_SETPIPE_SZ, 1 << 20);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], childPipe);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    std::vector<char*> words{program_invocation_name};
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);
    // This name holds even if the program's file has been replaced since it started.
    const int failure = posix_spawn(&id_, "/proc/self/exe", &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (failure != 0) {
        close(pipe_);
        throw std::system_error(failure, std::generic_category());
    }
}

ChildProcess::~ChildProcess() {
    kill(id_, SIGKILL);
    close(pipe_);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<std::size_t> ChildProcess::receive(std::span<std::byte> into, std::chrono::milliseconds patience) {
    pollfd readable{.fd = pipe_, .events = POLLIN};
    if (poll(&readable, 1, static_cast<int>(patience.count())) <= 0) return 0;
    const ssize_t count = read(pipe_, into.data(), into.size());
    if (count < 0 && errno == EINTR) return 0;
    return count > 0 ? std::optional<std::size_t>(count) : std::nullopt;
}

ChildProcess::Usage ChildProcess::usage() const {
    Usage usage;
    clockid_t clock{};
    if (timespec time{}; clock_getcpuclockid(id_, &clock) == 0 && clock_gettime(clock, &time) == 0) {
        usage.cpuSeconds = static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    }
    std::uint64_t mappedPages = 0;
    std::uint64_t residentPages = 0;
    std::ifstream("/proc/" + std::to_string(id_) + "/statm") >> mappedPages >> residentPages;
    usage.residentBytes = residentPages * sysconf(_SC_PAGESIZE);
    return usage;
}

void becomeChild() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    // The parent may have died before that request. Its end of the pipe is then closed.
    pollfd pipe{.fd = childPipe};
    if (poll(&pipe, 1, 0) != 0) std::_Exit(EXIT_FAILURE);
}

void sendToParent(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(childPipe, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) std::_Exit(EXIT_FAILURE);
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
}

}  // namespace tbn::os
