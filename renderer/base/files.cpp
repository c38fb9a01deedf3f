#include "renderer/base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <optional>
#include <set>
#include <system_error>

#include "renderer/base/builtin_files.hpp"
#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/os/system.hpp"

namespace tbn {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view builtinPrefix = "builtin:/";

std::optional<std::span<const std::byte>> findBuiltin(const Path& path) {
    const std::string name = path.lexically_normal().generic_string();
    if (!name.starts_with(builtinPrefix)) return std::nullopt;
    const auto found = builtinFiles().find(name.substr(builtinPrefix.size()));
    return found == builtinFiles().end() ? std::nullopt : std::optional(found->second);
}

bool write(const Path& path, std::span<const std::byte> bytes, os::IfExists ifExists) {
    try {
        return os::writeAtomically(path, bytes, ifExists);
    } catch (const std::system_error& error) {
        throw Error("{}: cannot be written: {}. Choose a folder that exists, has room and may be written to.",
                    path.string(), error.code().message());
    }
}

}  // namespace

Path builtinPath(std::string_view relative) {
    return std::string(builtinPrefix).append(relative);
}

bool isBuiltin(const Path& path) {
    return path.generic_string().starts_with(builtinPrefix);
}

bool isFile(const Path& path) {
    std::error_code ignored;
    return isBuiltin(path) ? findBuiltin(path).has_value() : fs::is_regular_file(path, ignored);
}

bool isFolder(const Path& path) {
    std::error_code ignored;
    return isBuiltin(path) ? !listFolder(path).empty() : fs::is_directory(path, ignored);
}

std::vector<Path> listFolder(const Path& folder) {
    std::set<Path> entries;
    if (isBuiltin(folder)) {
        for (const auto& file : builtinFiles()) {
            const Path first = *builtinPath(file.first).lexically_relative(folder.lexically_normal()).begin();
            if (first != ".." && first != ".") entries.insert(folder / first);
        }
    } else {
        std::error_code error;
        for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
             entry.increment(error)) {
            entries.insert(folder / entry->path().filename());
        }
    }
    return {entries.begin(), entries.end()};
}

std::string extensionOf(const Path& path) {
    return lowercase(path.extension().string());
}

std::uint64_t checkedFileSize(const Path& path, std::uint64_t maxBytes) {
    if (const auto builtin = findBuiltin(path)) return builtin->size();
    if (isFolder(path)) throw Error("{}: this is a folder. Name a file in it.", path.string());
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    if (error) throw Error("{}: cannot be read: {}. Check the path.", path.string(), error.message());
    if (size > maxBytes) {
        throw Error("{}: its {} bytes are past the limit of {} MiB for such a file.", path.string(), size,
                    maxBytes >> 20);
    }
    return size;
}

Bytes readFile(const Path& path, std::uint64_t maxBytes) {
    Bytes bytes(checkedFileSize(path, maxBytes));
    readFilePart(path, 0, bytes);
    return bytes;
}

void readFilePart(const Path& path, std::uint64_t offset, std::span<std::byte> into) {
    if (const auto builtin = findBuiltin(path); builtin && offset + into.size() <= builtin->size()) {
        std::ranges::copy(builtin->subspan(offset, into.size()), into.begin());
        return;
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw Error("{}: cannot be read: {}. Check its permissions.", path.string(),
                    std::generic_category().message(errno));
    }
    if (!file.seekg(static_cast<std::streamoff>(offset)).read(reinterpret_cast<char*>(into.data()), std::ssize(into))) {
        throw Error("{}: it ended while being read. Try again once it is fully written.", path.string());
    }
}

void requireUtf8(std::string_view text, const Path& path) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error("{}: this is not UTF-8 text. Save it as UTF-8, not UTF-16.", path.string());
    }
}

std::string readText(const Path& path) {
    const Bytes bytes = readFile(path, limits::textFileBytes);
    const std::string_view text = withoutByteOrderMark(asText(bytes));
    requireUtf8(text, path);
    return replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
}

void writeFile(const Path& path, std::span<const std::byte> bytes) {
    write(path, bytes, os::IfExists::Replace);
}

void writeText(const Path& path, std::string_view text) {
    writeFile(path, std::as_bytes(std::span(text)));
}

bool writeNewFile(const Path& path, std::span<const std::byte> bytes) {
    return write(path, bytes, os::IfExists::Keep);
}

}  // namespace tbn
