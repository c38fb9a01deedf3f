#include "renderer/maps/report.hpp"

#include <algorithm>

namespace tbn {

std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

std::size_t Report::count(Severity severity) const {
    return std::ranges::count(findings, severity, &Finding::severity);
}

bool Report::fixable() const {
    return std::ranges::any_of(findings, [](const Finding& finding) { return finding.remedy != Remedy::None; });
}

}  // namespace tbn
