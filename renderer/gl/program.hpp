#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include <glm/fwd.hpp>

#include "renderer/gl/handle.hpp"

namespace tbn::gl {

/// Its message is the driver's log.
struct CompileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Program {
public:
    /// Throws CompileError.
    Program(const std::string& vertexSource, const std::string& fragmentSource);

    void use() const { glUseProgram(handle_.id()); }

    // Setting a uniform that the program does not use does nothing.

    void set(std::string_view name, int value) const;
    void set(std::string_view name, float value) const;
    void set(std::string_view name, const glm::vec2& value) const;
    void set(std::string_view name, const glm::vec3& value) const;
    void set(std::string_view name, const glm::vec4& value) const;
    void set(std::string_view name, const glm::mat2& value) const;
    void set(std::string_view name, const glm::mat3x2& value) const;
    void set(std::string_view name, const glm::mat3& value) const;
    void set(std::string_view name, const glm::mat4& value) const;
    void set(std::string_view name, std::span<const glm::vec3> values) const;

private:
    [[nodiscard]] GLint locationOf(std::string_view name) const;

    Handle<Object::Program> handle_;
    mutable std::map<std::string, GLint, std::less<>> locations_;
};

}  // namespace tbn::gl
