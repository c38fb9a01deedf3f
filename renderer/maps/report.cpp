#include "renderer/maps/report.hpp"

#include <algorithm>

#include <fmt/core.h>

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

std::string summaryOf(const MapVerdict& verdict) {
    switch (verdict.reading.kind) {
        case MapKind::Other: return "not a normal map";
        case MapKind::Height: return "grey: heights or a mask";
        case MapKind::ObjectSpace: return "object-space normal map";
        case MapKind::TangentSpace: break;
    }
    return fmt::format("tangent-space normal map, green {}{}", verdict.greenName(),
                       verdict.greenDecided ? fmt::format(" (confidence {:.2f})", verdict.confidence) : "");
}

}  // namespace tbn
