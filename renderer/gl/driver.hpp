#pragma once

#include <glad/gl.h>

#include <string>

namespace tbn::gl {

/// Loads GL's functions for the current context and turns on its debug output. Throws Error below version 4.5.
void start(GLADloadfunc findFunction);

/// "llvmpipe (LLVM 15.0.6, 256 bits), OpenGL 4.5 (Core Profile) Mesa 22.3.6"
[[nodiscard]] std::string driverName();

/// Whether the CPU does the drawing.
[[nodiscard]] bool isSoftware();

/// Throws Error if the driver has reported one since the last call.
void throwIfFailed();

}  // namespace tbn::gl
