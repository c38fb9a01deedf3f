#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "renderer/base/files.hpp"

namespace tbn {

/// A file as it was when it was read. A missing file has a stamp too, which changes when the file appears.
struct FileStamp {
    Path path;
    std::filesystem::file_time_type written{};
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};
using FileStamps = std::vector<FileStamp>;

[[nodiscard]] FileStamp stampOf(const Path& path);
/// A change to one of the `excused` versions does not count.
[[nodiscard]] bool anyChanged(std::span<const FileStamp> stamps, std::span<const FileStamp> excused = {});

}  // namespace tbn
