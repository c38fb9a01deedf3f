#include "app/platform/headless_context.hpp"

#include <array>
#include <vector>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "renderer/base/error.hpp"
#include "renderer/gl/driver.hpp"

namespace tbn {
namespace {

/// Drivers list their software device last.
std::vector<EGLDeviceEXT> listDevices() {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::vector<EGLDeviceEXT> devices(32);
    EGLint count = 0;
    if (query == nullptr || query(EGLint(devices.size()), devices.data(), &count) == EGL_FALSE) count = 0;
    devices.resize(std::size_t(count));
    return devices;
}

bool makeContextCurrent(EGLDisplay display) {
    constexpr std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               4,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               5,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_CONTEXT_OPENGL_DEBUG,
                                               EGL_TRUE,
                                               EGL_NONE};
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return false;
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

}  // namespace

HeadlessContext::HeadlessContext() {
    for (EGLDeviceEXT device : listDevices()) {
        display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (makeContextCurrent(display_)) {
            gl::start(eglGetProcAddress);
            return;
        }
    }
    throw Error(
        "No graphics driver here offers OpenGL 4.5 through EGL. Install Mesa (on Debian: libegl-mesa0 and "
        "libgl1-mesa-dri) or update the GPU's driver.");
}

HeadlessContext::~HeadlessContext() {
    EGLContext context = eglGetCurrentContext();
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context);
    eglReleaseThread();  // The display stays: ending it would only unload the driver, which takes time.
}

}  // namespace tbn
