#include "renderer/os/system.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace tbn::os {
namespace {

namespace fs = std::filesystem;

fs::path variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

[[noreturn]] void throwError(int code) {
    throw std::system_error(code, std::generic_category());
}

void writeAll(const fs::path& path, std::span<const std::byte> bytes, int flags) {
    std::signal(SIGXFSZ, SIG_IGN);  // A file-size limit is then an error, like a full disk, and not a death.
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
    if (file < 0) throwError(errno);
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes = bytes.subspan(static_cast<size_t>(written));
        } else if (const int code = errno; code != EINTR) {
            close(file);
            throwError(code);
        }
    }
    if (close(file) != 0) throwError(errno);
}

/// Renames without replacing. Returns false if the name is taken.
bool claimName(const fs::path& from, const fs::path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
    if (errno == EINVAL && link(from.c_str(), to.c_str()) == 0) return true;  // Network file systems lack the flag.
    if (errno != EEXIST) throwError(errno);
    return false;
}

}  // namespace

fs::path preferencesFolder() {
    if (const fs::path folder = variable("XDG_CONFIG_HOME"); !folder.empty()) return folder / "tbnlab";
    if (const fs::path home = variable("HOME"); !home.empty()) return home / ".config" / "tbnlab";
    return {};
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool writeAtomically(const fs::path& path, std::span<const std::byte> bytes, IfExists ifExists) {
    std::error_code ignored;
    const fs::file_status existing = fs::status(path, ignored);
    if (fs::exists(existing) && ifExists == IfExists::Keep) return false;
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {  // A pipe or a device must not be replaced.
        writeAll(path, bytes, 0);
        return true;
    }

    static std::atomic<unsigned> serial = 0;
    const fs::path target = fs::exists(existing) ? fs::canonical(path) : path;  // Write through a link.
    struct Draft {
        fs::path path;
        ~Draft() { unlink(path.c_str()); }
    } draft{target.parent_path() / (".tbnlab-" + std::to_string(getpid()) + "-" + std::to_string(serial++))};

    writeAll(draft.path, bytes, O_CREAT | O_EXCL);
    if (ifExists == IfExists::Keep) return claimName(draft.path, target);
    if (fs::exists(existing)) fs::permissions(draft.path, existing.permissions(), ignored);
    fs::rename(draft.path, target);
    return true;
}

}  // namespace tbn::os
