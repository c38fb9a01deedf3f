#pragma once

#include <cstdint>

/// Input past these is refused before memory is spent on it. docs/files.md states them.
namespace tbn::limits {

inline constexpr std::uint64_t fileBytes = std::uint64_t{2} << 30;
inline constexpr std::uint64_t textFileBytes = std::uint64_t{1} << 20;  ///< A scene or a technique.
inline constexpr std::uint64_t triangles = 100'000'000;                 ///< After instancing.
inline constexpr std::uint64_t instances = 4'000'000;
inline constexpr int nodeDepth = 1000;
inline constexpr int textureSide = 16384;
inline constexpr int outputSide = 16384;

}  // namespace tbn::limits
