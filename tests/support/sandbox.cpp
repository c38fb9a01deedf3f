#include "tests/support/sandbox.hpp"

#include <csignal>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "renderer/base/text.hpp"

namespace tbn::test {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
    std::string name = fs::temp_directory_path() / "tbnlab-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw Error("{}: cannot be made.", name);
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Path TempFolder::write(const Path& name, std::string_view text) const {
    fs::create_directories((path_ / name).parent_path());
    writeText(path_ / name, text);
    return path_ / name;
}

Path TempFolder::write(const Path& name, const Bytes& bytes) const {
    return write(name, asText(bytes));
}

Process::Process(const std::vector<std::string>& command, const Path& folder) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) words[i] = const_cast<char*>(command[i].c_str());
    const int failure = posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw Error("{}: cannot be started.", command[0]);
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    Outcome outcome = printed();
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return outcome;
}

Outcome Process::printed() const {
    return {0, std::string(asText(readFile(streams_ / "out"))), std::string(asText(readFile(streams_ / "err")))};
}

Outcome run(const std::vector<std::string>& command, const Path& folder) {
    return Process(command, folder).wait();
}

Outcome tbnlab(std::vector<std::string> arguments, const Path& folder) {
    arguments.insert(arguments.begin(), programPath());
    return run(arguments, folder);
}

Path programPath() {
    return TBNLAB_PROGRAM;
}

Path sourceFolder() {
    return TBNLAB_SOURCE_DIR;
}

Path sampleData() {
    const char* folder = std::getenv("TBNLAB_TEST_DATA");
    return folder != nullptr && isFolder(folder) ? folder : "";
}

}  // namespace tbn::test
