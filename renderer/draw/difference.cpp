#include "renderer/draw/difference.hpp"

#include <fmt/core.h>

#include "renderer/gl/texture.hpp"

namespace tbn {

std::string Difference::text() const {
    return inDegrees ? fmt::format("mean {:.2f}, max {:.1f} degrees", mean, maximum)
                     : fmt::format("mean {:.2f}, max {:.0f} levels", mean, maximum);
}

glm::vec4 heatColor(float share) {
    // Lightness grows all the way, so that it reads without colour vision too.
    constexpr std::array<glm::vec3, 5> stops{
        {{0.01f, 0.01f, 0.04f}, {0.3f, 0.08f, 0.48f}, {0.75f, 0.2f, 0.35f}, {0.98f, 0.55f, 0.1f}, {1.0f, 1.0f, 0.7f}}};
    const float place = share * (stops.size() - 1);
    const std::size_t low = std::min(std::size_t(place), stops.size() - 2);
    return {glm::mix(stops[low], stops[low + 1], place - float(low)), 1};
}

Difference drawDifference(Resources& resources, const gl::Target& left, const gl::Target& right, bool inDegrees,
                          double range) {
    Image ramp(256, 1, 3, Depth::U8);
    for (int x = 0; x < ramp.width; ++x) ramp.setPixel(x, 0, heatColor(float(x) / float(ramp.width - 1)));
    const gl::Texture colors = gl::uploadTexture({&ramp, 1});

    const int binsPerUnit = inDegrees ? 50 : 1;
    std::vector<GLuint> counts((inDegrees ? 180 : 255) * binsPerUnit + 1);
    const gl::Buffer histogram = gl::bufferOf(counts);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, histogram.id());
    glBindTextures(0, 3, std::array{left.colorTexture(), right.colorTexture(), colors.id()}.data());

    const gl::Program& program = resources.pass("difference", fmt::format("#define IN_DEGREES {:d}\n", inDegrees));
    program.use();
    program.set("bins_per_unit", float(binsPerUnit));
    program.set("top_of_scale", float(range));
    resources.drawCover();
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(histogram.id(), 0, GLsizeiptr(std::span(counts).size_bytes()), counts.data());

    Difference difference{inDegrees};
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        if (counts[bin] == 0) continue;
        difference.maximum = double(bin) / binsPerUnit;
        difference.mean += difference.maximum * counts[bin];
        difference.pixels += counts[bin];
    }
    difference.mean /= double(std::max<std::uint64_t>(difference.pixels, 1));
    return difference;
}

}  // namespace tbn
