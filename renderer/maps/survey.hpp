#pragma once

#include "renderer/maps/report.hpp"
#include "renderer/maps/seams.hpp"

namespace tbn {

/// The triangles of one part that have one fault.
struct Faulty {
    std::vector<std::uint32_t> triangles;
    /// Of the part's area.
    double share = 0;
    /// The mean by area, for a fault that is an angle.
    double degrees = 0;
};

/// What one part's geometry shows, in its object space.
struct PartSurvey {
    bool normalMapped = false;
    bool hasUvs = false;
    bool hasTangents = false;
    /// The volume that the faces enclose is negative. `closed` says whether they do enclose one.
    bool facesInward = false;
    bool closed = false;

    Faulty invertedNormals;
    Faulty degenerateUvs;
    Faulty unusableTangents;
    Faulty skewTangents;
    Faulty wrongSignTangents;
    Faulty foreignTangents;

    /// Only for a part with a normal map.
    std::vector<Seam> seams;
    /// These two are filled in once the map is known.
    bool mapSuitsOwnTangents = false;
    bool mapIsDirectX = false;
};

[[nodiscard]] PartSurvey surveyPart(const Part& part, const Material& material);

/// One finding for each kind of fault, over all the parts.
[[nodiscard]] std::vector<Finding> meshFindings(const Model& model, std::span<const PartSurvey> surveys);

}  // namespace tbn
