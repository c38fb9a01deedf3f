#include "renderer/content/file_stamp.hpp"

#include <algorithm>

namespace tbn {

FileStamp stampOf(const Path& path) {
    if (isBuiltin(path)) return {path};
    std::error_code missing;
    return {path, std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

bool anyChanged(std::span<const FileStamp> stamps, std::span<const FileStamp> excused) {
    return std::ranges::any_of(stamps, [&](const FileStamp& stamp) {
        const FileStamp now = stampOf(stamp.path);
        return now != stamp && std::ranges::count(excused, now) == 0;
    });
}

}  // namespace tbn
