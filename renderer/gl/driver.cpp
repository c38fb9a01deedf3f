#include "renderer/gl/driver.hpp"

#include <utility>

#include "renderer/base/error.hpp"

namespace tbn::gl {
namespace {

/// Debug output is synchronous, so it arrives on the context's thread.
thread_local std::string firstError;

void GLAD_API_PTR onDebugMessage(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                                 const GLchar* message, const void* /*user*/) {
    // A compiler's errors are read from its log, with their places.
    if (type == GL_DEBUG_TYPE_ERROR && source != GL_DEBUG_SOURCE_SHADER_COMPILER && firstError.empty()) {
        firstError = message;
    }
}

std::string text(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

}  // namespace

void start(GLADloadfunc findFunction) {
    if (gladLoadGL(findFunction) < GLAD_MAKE_VERSION(4, 5)) {
        throw Error("The graphics driver lacks OpenGL 4.5. Update it, or set LIBGL_ALWAYS_SOFTWARE=1.");
    }
    firstError.clear();
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(onDebugMessage, nullptr);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glDisable(GL_DITHER);
}

std::string driverName() {
    return fmt::format("{}, OpenGL {}", text(GL_RENDERER), text(GL_VERSION));
}

bool isSoftware() {
    return text(GL_RENDERER).find("llvmpipe") != std::string::npos;
}

void throwIfFailed() {
    const GLenum code = glGetError();
    const std::string message = std::exchange(firstError, {});
    if (code == GL_OUT_OF_MEMORY) {
        throw Error("The graphics driver ran out of memory. Use a lower resolution, fewer samples or a smaller model.");
    }
    if (code != GL_NO_ERROR) throw Error("OpenGL reported error {:#x}: {}. Please report this.", code, message);
}

}  // namespace tbn::gl
