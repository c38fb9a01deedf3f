#pragma once

#include "renderer/scene/parameter.hpp"

/// Annotated uniforms: `uniform float gloss = 32.0; //@ range(1, 256) "Tightness of the highlight"`.
namespace tbn {

[[nodiscard]] Parameter readDeclaration(std::string_view code, std::string_view annotation);

/// The GLSL that stands in for a toggle's or a choice's uniform. They are constants, so that a program holds, and
/// costs, only the branch that it takes.
[[nodiscard]] std::string constantDeclaration(const Parameter& parameter);

/// The `#define` that gives that constant its value.
[[nodiscard]] std::string constantDefinition(const Parameter& parameter, const Value& value);

}  // namespace tbn
