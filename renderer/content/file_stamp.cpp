#include "renderer/content/file_stamp.hpp"

#include <algorithm>

namespace tbn {

FileStamp stampOf(const Path& path) {
    if (isBuiltin(path)) return {path};
    std::error_code missing;
    return {path, std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

bool anyChanged(std::span<const FileStamp> stamps) {
    return std::ranges::any_of(stamps, [](const FileStamp& stamp) { return stampOf(stamp.path) != stamp; });
}

}  // namespace tbn
