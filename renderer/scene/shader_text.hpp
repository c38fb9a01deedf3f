#pragma once

#include <span>
#include <string>
#include <vector>

#include "renderer/base/files.hpp"

namespace tbn {

enum class ShaderStage { Both, Vertex, Fragment };

/// GLSL with its `#include`s expanded and its `//@ vertex` and `//@ fragment` parts told apart.
struct ShaderText {
    struct Line {
        std::string text;
        std::string code;        ///< Without comments.
        std::string annotation;  ///< What follows `//@`.
        ShaderStage stage = ShaderStage::Both;
        std::size_t file = 0;
        int number = 0;
    };

    std::vector<Path> files;
    std::vector<Line> lines;

    /// Adds a file. An include is sought beside the file that names it, then among the built-in shaders, and is
    /// expanded only the first time.
    void append(const Path& file);

    /// "toon.glsl:14"
    [[nodiscard]] std::string placeOf(const Line& line) const;

    /// One stage's source for the driver. `definitions` are whole lines, and go after the version.
    [[nodiscard]] std::string source(ShaderStage stage, std::string_view definitions) const;

    /// The driver's log with each line number turned into a place in the user's files.
    [[nodiscard]] std::string explain(std::string_view log) const;
};

}  // namespace tbn
