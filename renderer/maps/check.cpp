#include "renderer/maps/check.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include <tbb/task_arena.h>

#include "renderer/base/error.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"
#include "renderer/maps/map_findings.hpp"

namespace tbn {
namespace {

Report unreadable(const Path& path, std::string message) {
    return {
        .path = path,
        .findings = {{"unreadable", Severity::Error, std::move(message), "Nothing was checked. Mend the file first."}},
        .unreadable = true};
}

/// Links may lead in circles, so `seen` holds each folder's real path.
void addFilesBelow(const Path& folder, std::set<Path>& seen, std::vector<Path>& files) {
    std::error_code ignored;
    if (!seen.insert(std::filesystem::weakly_canonical(folder, ignored)).second) return;
    for (const Path& entry : listFolder(folder)) {
        if (entry.filename().string().starts_with('.')) continue;
        if (isFolder(entry)) {
            addFilesBelow(entry, seen, files);
        } else if (hasImageExtension(entry) || (extensionOf(entry) != ".xml" && hasModelExtension(entry))) {
            files.push_back(entry);
        }
    }
}

}  // namespace

Report checkImage(const Image& image, const Path& path, const CheckOptions& options) {
    Report report{.path = path, .maps = {{.name = path.filename().string(), .verdict = classifyMap(image)}}};
    report.findings = diagnoseMap(report.maps.front(), {.wanted = options.green});
    for (Finding& finding : report.findings) finding.map = 0;
    std::ranges::stable_sort(report.findings, std::greater(), &Finding::severity);
    return report;
}

Report checkFile(const Path& path, Progress& progress, const CheckOptions& options) try {
    if (hasModelExtension(path)) return checkModel(importModel(path, progress), progress, {}, options);
    return checkImage(readImage(path), path, options);
} catch (const Error& error) {
    return unreadable(path, error.what());
} catch (const std::bad_alloc&) {
    return unreadable(path, "There is not enough memory to check it.");
}

std::vector<Report> checkAll(std::span<const Path> filesAndFolders, Progress& progress, const CheckOptions& options) {
    std::vector<Path> files;
    for (const Path& path : filesAndFolders) {
        std::set<Path> seen;
        isFolder(path) ? addFilesBelow(path, seen, files) : files.push_back(path);
    }
    if (files.empty()) throw Error("{}: there is no image or model in it.", filesAndFolders.front().string());

    std::vector<Report> reports(files.size());
    std::atomic<std::size_t> started = 0;
    parallelFor(files.size(), 1, [&](std::size_t i) {
        progress.report(files[i].filename().string(), float(started++) / float(files.size()));
        // Isolated, a thread that waits inside one file does not start another, so memory stays at a file a core.
        tbb::this_task_arena::isolate([&] {
            Progress quiet;
            reports[i] = checkFile(files[i], quiet, options);
        });
    });
    return reports;
}

}  // namespace tbn
