// Prints how long a model's MikkTSpace tangents take, for bench/run.
#include <chrono>

#include <fmt/core.h>

#include "renderer/geometry/tangents.hpp"
#include "renderer/import/import.hpp"

int main(int argc, char** argv) try {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (const auto status = tbn::runImportWorker(arguments)) return *status;
    if (arguments.size() != 2) throw std::runtime_error("usage: time_tangents MODEL");

    tbn::Progress progress;
    tbn::Model model = tbn::importModel(arguments[1], progress);
    const auto start = std::chrono::steady_clock::now();
    for (tbn::Part& part : model.parts) {
        part.mesh = tbn::withTangents(std::move(part.mesh), 0, tbn::TangentSource::MikkTSpace);
    }
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    fmt::print("tangents: {:.3f} ms\n", taken.count());
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
