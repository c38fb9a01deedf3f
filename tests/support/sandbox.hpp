#pragma once

#include <string>
#include <vector>

#include "renderer/base/error.hpp"
#include "renderer/base/files.hpp"

namespace tbn::test {

/// A fresh folder, removed with its contents at the end of the test.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Path operator/(const Path& name) const { return path_ / name; }

    /// Writes a file inside, making its folders, and returns its path.
    Path write(const Path& name, std::string_view text) const;
    Path write(const Path& name, const Bytes& bytes) const;

private:
    Path path_;
};

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// A running program. It is ended with this object, unless it has been waited for.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const Path& folder = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    Outcome wait();
    /// What it has printed so far, with no status.
    [[nodiscard]] Outcome printed() const;

private:
    TempFolder streams_;
    int id_ = 0;
};

/// Runs a program to its end, in `folder` if one is given.
[[nodiscard]] Outcome run(const std::vector<std::string>& command, const Path& folder = {});
/// Runs the built `tbnlab`.
[[nodiscard]] Outcome tbnlab(std::vector<std::string> arguments, const Path& folder = {});

[[nodiscard]] Path programPath();
[[nodiscard]] Path sourceFolder();
/// The public sample files that TBNLAB_TEST_DATA names. Empty without them, and the tests that need them skip.
[[nodiscard]] Path sampleData();

/// The message of the Error that `action` throws, or "no error".
template <typename Action>
std::string errorOf(const Action& action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace tbn::test
