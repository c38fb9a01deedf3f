#include "renderer/gl/program.hpp"

#include <glm/glm.hpp>

namespace tbn::gl {
namespace {

using Shader = Handle<Object::Shader>;

template <typename GetInteger, typename GetLog>
void throwUnless(GLenum status, GLuint id, GetInteger getInteger, GetLog getLog) {
    GLint value = 0;
    getInteger(id, status, &value);
    if (value == GL_TRUE) return;
    getInteger(id, GL_INFO_LOG_LENGTH, &value);
    std::string log(std::size_t(value), '\0');
    getLog(id, value, nullptr, log.data());
    throw CompileError(log);
}

Shader compile(GLenum stage, const std::string& source) {
    Shader shader(glCreateShader(stage));
    const char* text = source.c_str();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    throwUnless(GL_COMPILE_STATUS, shader.id(), glGetShaderiv, glGetShaderInfoLog);
    return shader;
}

}  // namespace

Program::Program(const std::string& vertexSource, const std::string& fragmentSource) : handle_(glCreateProgram()) {
    const Shader vertex = compile(GL_VERTEX_SHADER, vertexSource);
    const Shader fragment = compile(GL_FRAGMENT_SHADER, fragmentSource);
    glAttachShader(handle_.id(), vertex.id());
    glAttachShader(handle_.id(), fragment.id());
    glLinkProgram(handle_.id());
    glDetachShader(handle_.id(), vertex.id());
    glDetachShader(handle_.id(), fragment.id());
    throwUnless(GL_LINK_STATUS, handle_.id(), glGetProgramiv, glGetProgramInfoLog);
}

GLint Program::locationOf(std::string_view name) const {
    auto found = locations_.find(name);
    if (found == locations_.end()) {
        found = locations_.emplace(name, 0).first;
        found->second = glGetUniformLocation(handle_.id(), found->first.c_str());
    }
    return found->second;
}

void Program::set(std::string_view name, int value) const {
    glProgramUniform1i(handle_.id(), locationOf(name), value);
}

void Program::set(std::string_view name, float value) const {
    glProgramUniform1f(handle_.id(), locationOf(name), value);
}

void Program::set(std::string_view name, const glm::vec2& value) const {
    glProgramUniform2fv(handle_.id(), locationOf(name), 1, &value.x);
}

void Program::set(std::string_view name, const glm::vec3& value) const {
    set(name, std::span(&value, 1));
}

void Program::set(std::string_view name, const glm::vec4& value) const {
    glProgramUniform4fv(handle_.id(), locationOf(name), 1, &value.x);
}

void Program::set(std::string_view name, const glm::mat2& value) const {
    glProgramUniformMatrix2fv(handle_.id(), locationOf(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat3x2& value) const {
    glProgramUniformMatrix3x2fv(handle_.id(), locationOf(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat3& value) const {
    glProgramUniformMatrix3fv(handle_.id(), locationOf(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat4& value) const {
    glProgramUniformMatrix4fv(handle_.id(), locationOf(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, std::span<const glm::vec3> values) const {
    glProgramUniform3fv(handle_.id(), locationOf(name), GLsizei(values.size()), &values[0].x);
}

}  // namespace tbn::gl
