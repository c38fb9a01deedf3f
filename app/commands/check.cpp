#include "renderer/maps/check.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/commands/commands.hpp"
#include "app/commands/console.hpp"
#include "app/commands/doctor.hpp"

namespace tbn {
namespace {

using Json = nlohmann::ordered_json;

struct CheckArguments {
    std::vector<std::string> paths;
    bool json = false;
    CheckOptions options;
};

Json jsonOf(const Report& report) {
    Json file{{"path", report.path.string()}, {"maps", Json::array()}, {"findings", Json::array()}};
    for (const MapReport& map : report.maps) {
        const MapReading& reading = map.verdict.reading;
        file["maps"].push_back({{"name", map.name},
                                {"kind", nameOf(reading.kind)},
                                {"green", map.verdict.greenName()},
                                {"confidence", std::round(1000.0 * map.verdict.confidence) / 1000},
                                {"encoding", nameOf(reading.encoding)},
                                {"packing", nameOf(reading.packing)}});
    }
    for (const Finding& finding : report.findings) {
        file["findings"].push_back({{"code", finding.code},
                                    {"severity", nameOf(finding.severity)},
                                    {"message", finding.message},
                                    {"fix", finding.fix},
                                    {"fixable", finding.remedy != Remedy::None}});
    }
    return file;
}

void printReports(const std::vector<Report>& reports) {
    std::array<std::size_t, 3> counts{};
    for (const Report& report : reports) {
        const bool loose = report.maps.size() == 1 && report.maps[0].name == report.path.filename().string();
        if (loose) fmt::print("{}: {}\n", report.path.string(), summaryOf(report.maps[0].verdict));
        if (!loose) fmt::print("{}\n", report.path.string());
        for (const MapReport& map : report.maps) {
            if (!loose) fmt::print("  {}: {}\n", map.name, summaryOf(map.verdict));
        }
        printFindings(report.findings);
        for (const Finding& finding : report.findings) ++counts[static_cast<std::size_t>(finding.severity)];
    }
    const auto counted = [](std::size_t count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    fmt::print("\n{}: {}, {}, {}.\n", counted(reports.size(), "file"), counted(counts[2], "error"),
               counted(counts[1], "warning"), counted(counts[0], "note"));
    if (std::ranges::any_of(reports, &Report::fixable)) {
        fmt::print("\"tbnlab convert FILE --fix -o OUT\" applies the fixes marked *.\n");
    }
}

ExitStatus check(const CheckArguments& arguments) {
    const std::vector<Path> paths(arguments.paths.begin(), arguments.paths.end());
    Progress progress(progressPrinter());
    const std::vector<Report> reports = checkAll(paths, progress, arguments.options);
    clearProgress();
    if (arguments.json) {
        Json files = Json::array();
        for (const Report& report : reports) files.push_back(jsonOf(report));
        fmt::print("{}\n", Json{{"files", files}}.dump(2, ' ', false, Json::error_handler_t::replace));
    } else {
        printReports(reports);
    }

    // A bad file in a folder is something that the check found. One that the user named is bad input.
    ExitStatus status = ExitStatus::Done;
    for (const Report& report : reports) {
        if (report.count(Severity::Error) > 0) status = std::max(status, ExitStatus::FoundError);
        if (!report.unreadable || std::ranges::count(paths, report.path) == 0) continue;
        printError(report.findings.front().message);
        status = ExitStatus::BadInput;
    }
    return status;
}

}  // namespace

void printFindings(std::span<const Finding> findings) {
    for (const Finding& finding : findings) {
        fmt::print("  {} [{}]: {}\n    {} {}\n", nameOf(finding.severity), finding.code, finding.message,
                   finding.remedy == Remedy::None ? "Fix:" : "Fix*:", finding.fix);
    }
}

Action checkCommand(CLI::App& command) {
    const auto arguments = std::make_shared<CheckArguments>();
    command.add_option("paths", arguments->paths, "Images, models, and folders of them")
        ->required()
        ->type_name("FILE_OR_FOLDER");
    command.add_flag("--json", arguments->json, "Print the findings as JSON");
    addChoice(command, "--green", arguments->options.green, greenChoices,
              "The convention that your engine wants; the other is then an error");
    return [arguments] { return check(*arguments); };
}

}  // namespace tbn
