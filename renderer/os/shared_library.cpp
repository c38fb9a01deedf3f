#include "renderer/os/shared_library.hpp"

#include <stdexcept>

#include <dlfcn.h>

namespace tbn::os {
namespace {

void* checked(void* result) {
    if (result != nullptr) return result;
    const char* reason = dlerror();
    throw std::runtime_error(reason != nullptr ? reason : "a symbol has no address");
}

}  // namespace

SharedLibrary::SharedLibrary(const char* fileName) : handle_(checked(dlopen(fileName, RTLD_LAZY | RTLD_LOCAL))) {}

void* SharedLibrary::address(const char* name) const {
    return checked(dlsym(handle_, name));
}

}  // namespace tbn::os
