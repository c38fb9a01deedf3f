// Times checking a map against decoding it, and the other steps between a file and a texture.
// Usage: time_check IMAGE...

#include <algorithm>
#include <chrono>

#include "renderer/image/codecs.hpp"
#include "renderer/image/mipmaps.hpp"
#include "renderer/maps/check.hpp"

namespace {

template <typename Step>
double bestMilliseconds(const Step& step) {
    double best = 1e30;
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        static_cast<void>(step());
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

void timeImage(const tbn::Path& path) {
    using namespace tbn;
    const Bytes file = readFile(path);
    const Image image = decodeImage(file, path.string());
    const double decode = bestMilliseconds([&] { return decodeImage(file, ""); });
    const double check = bestMilliseconds([&] { return checkImage(image, path); });
    fmt::print("{}, {}x{}: decode {:.1f} ms, check {:.1f} ms ({:.0f}% of it)\n", path.filename().string(), image.width,
               image.height, decode, check, 100 * check / decode);
    fmt::print("  flip green {:.1f} ms, rebuild Z {:.1f} ms, mipmaps {:.1f} ms, encode {:.1f} ms\n",
               bestMilliseconds([&] { return plainNormalMap(image, {.green = Green::DirectX}); }),
               bestMilliseconds([&] { return plainNormalMap(image, {.packing = Packing::Rg}); }),
               bestMilliseconds([&] { return smallerLevels(image, Transfer::Srgb); }),
               bestMilliseconds([&] { return encodePng(image); }));
}

}  // namespace

int main(int argc, char** argv) try {
    std::for_each(argv + 1, argv + argc, timeImage);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
