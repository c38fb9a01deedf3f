#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace tbn {

/// What some whole lines of an OBJ file say. The pieces of a file can be parsed at the same time.
struct ObjPiece {
    /// From this face on, another object or material.
    struct Change {
        std::size_t face = 0;
        bool isMaterial = false;
        std::string name;
    };
    struct BadLine {
        std::size_t number = 0;  ///< From 1, within the piece.
        std::string cause;
    };

    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> colors;  ///< As written. Empty, or one for each position.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
    /// The numbers of a position, a UV and a normal, from 1. 0 means none.
    std::vector<glm::ivec3> corners;
    /// The corners and components that the file counted backwards. They lack the counts of earlier pieces.
    std::vector<glm::uvec2> relative;
    std::vector<std::uint32_t> faceSizes;
    std::vector<Change> changes;
    std::vector<std::string> libraries;
    std::size_t lineCount = 0;
    std::optional<BadLine> badLine;
};

[[nodiscard]] ObjPiece parseObjPiece(std::string text);

/// The length of the whole lines that start `text`. A line that ends in a backslash goes on.
[[nodiscard]] std::size_t wholeObjLines(std::string_view text);

}  // namespace tbn
