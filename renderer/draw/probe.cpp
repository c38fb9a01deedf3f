#include "renderer/draw/probe.hpp"

#include <algorithm>

#include "renderer/draw/pane.hpp"

namespace tbn {
namespace {

// The storage buffer of shaders/passes/marks_output.glsl, in vec4s: a header, then a ring of records. A record is
// its depth and material, then three vec4s for each mark.
constexpr std::size_t ringSize = 32;
constexpr std::size_t vectorsPerMark = 3;

Numbers numbersOf(std::span<const glm::vec4> mark) {
    const int size = static_cast<int>(mark[2].w);
    Numbers numbers;
    for (int i = 0; i < size; ++i) numbers.push_back(size == 9 ? mark[i % 3][i / 3] : mark[0][i]);
    return numbers;
}

}  // namespace

const Numbers* Probe::find(std::string_view name) const {
    const auto found = std::ranges::find(readings, name, &Reading::name);
    return found == readings.end() ? nullptr : &found->numbers;
}

Probe probePixel(Resources& resources, const PaneJob& job, const PaneInputs& inputs, glm::ivec2 pixel) {
    const std::vector<std::string>& names = job.technique->probes;
    const std::size_t recordSize = 1 + vectorsPerMark * names.size();
    std::vector<glm::vec4> storage(1 + ringSize * recordSize, glm::vec4(0));
    const gl::Buffer buffer = gl::bufferOf(storage);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer.id());

    // The pixel keeps its place in its 2 x 2 block, so that textures are filtered as they are in the picture.
    const glm::ivec2 fromBottom(pixel.x, job.size.y - 1 - pixel.y);
    gl::Target block;
    block.reshape({{2, 2}});
    block.bind();
    gl::setViewport({-(fromBottom / 2 * 2), job.size});
    glEnable(GL_SCISSOR_TEST);
    glScissor(fromBottom.x % 2, fromBottom.y % 2, 1, 1);
    drawSurfaces(resources, job, inputs, Surfaces::Opaque, true);
    drawSurfaces(resources, job, inputs, Surfaces::Blended, true);
    resetDrawingState();
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(buffer.id(), 0, GLsizeiptr(std::span(storage).size_bytes()), storage.data());

    std::span<const glm::vec4> nearest;
    for (std::size_t i = 0; i < ringSize; ++i) {
        const std::span record = std::span(storage).subspan(1 + i * recordSize, recordSize);
        if (record[0].x > 0 && (nearest.empty() || record[0].x >= nearest[0].x)) nearest = record;
    }
    if (nearest.empty()) return {};

    Probe probe{true, std::size_t(glm::floatBitsToInt(nearest[0].y))};
    for (std::size_t i = 0; i < names.size(); ++i) {
        Numbers numbers = numbersOf(nearest.subspan(1 + i * vectorsPerMark, vectorsPerMark));
        if (names[i] == "position_world" && numbers.size() == 3) {
            for (const int axis : {0, 1, 2}) numbers[axis] += job.origin()[axis];
        }
        if (!numbers.empty()) probe.readings.push_back({names[i], std::move(numbers)});
    }
    return probe;
}

}  // namespace tbn
