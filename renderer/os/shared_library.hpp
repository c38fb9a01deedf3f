#pragma once

namespace tbn::os {

/// A library that is loaded when it is needed, and stays until the program ends. Failures throw std::runtime_error.
class SharedLibrary {
public:
    explicit SharedLibrary(const char* fileName);

    template <typename Function>
    [[nodiscard]] Function* function(const char* name) const {
        return reinterpret_cast<Function*>(address(name));
    }

private:
    [[nodiscard]] void* address(const char* name) const;

    void* handle_;
};

}  // namespace tbn::os
