#include "renderer/maps/green.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>
#include <numeric>

namespace tbn {
namespace {

constexpr int patchSide = 64;
constexpr int blockSide = 8;  ///< Cells in one block count as one observation, since neighbours are alike.
constexpr int scaleCount = 5;
constexpr std::size_t patchesPerBatch = 32;
constexpr std::size_t mostPatches = 256;

/// Votes from -1 (DirectX) to 1 (OpenGL).
struct Tally {
    double sum = 0;
    double weight = 0;
    double blockSquares = 0;

    void add(const Tally& other) {
        sum += other.sum;
        weight += other.weight;
        blockSquares += other.blockSquares;
    }
    [[nodiscard]] double mean() const { return sum / (weight + 1e-6); }
    [[nodiscard]] double sigmas() const { return sum / std::sqrt(blockSquares + 1); }
};

struct ScaleTallies {
    /// JPEG keeps brightness sharper than colour, which leaks each channel's detail into the others.
    Tally withoutLeak;
    Tally asStored;
    /// Whether red and green vary along their own axes (-1) or along each other's (1).
    Tally swapped;
    /// Whether they vary together (1), as they do when only brightness is left.
    Tally together;

    void add(const ScaleTallies& other) {
        withoutLeak.add(other.withoutLeak);
        asStored.add(other.asStored);
        swapped.add(other.swapped);
        together.add(other.together);
    }

    /// Whether the votes could be the leak of a diagonal grain, which leans one way whatever green is.
    [[nodiscard]] bool grained() const {
        const double stored = std::abs(asStored.mean());
        const double left = std::abs(withoutLeak.mean());
        return together.mean() > 0.9 ? left < 0.75 && stored > 0.1
                                     : together.mean() > 0.2 && stored > 0.25 && left < 0.8 * stored;
    }

    /// No votes where the leak could explain them, or where taking it out was enough to turn them round.
    [[nodiscard]] Tally trusted() const {
        const bool overturned =
            withoutLeak.sum * asStored.sum < 0 && std::abs(withoutLeak.mean()) < std::abs(asStored.mean());
        return grained() || overturned ? Tally() : withoutLeak;
    }
};
using Tallies = std::array<ScaleTallies, scaleCount>;

using Line = std::array<float, patchSide>;
using Plane = std::array<Line, patchSide>;

/// A square of the map. `error` is how far Z is from what X and Y imply: large where there is noise or a background.
struct Patch {
    int width;
    int height;
    Plane x;
    Plane y;
    Plane error;

    void read(const Image& image, glm::ivec2 corner, const MapReading& reading) {
        width = std::min(patchSide, image.width - corner.x);
        height = std::min(patchSide, image.height - corner.y);
        std::array<glm::vec4, patchSide> buffer;
        const std::span normals = std::span(buffer).first(width);
        for (int row = 0; row < height; ++row) {
            image.readRow(corner.x, corner.y + row, normals);
            decodeNormals(normals, reading);
            for (int i = 0; i < width; ++i) {
                const glm::vec4 n = normals[i];
                const float zSquared = 1 - n.x * n.x - n.y * n.y;
                x[row][i] = n.x;
                y[row][i] = n.y;
                error[row][i] = std::abs(n.z) - std::sqrt((zSquared + std::abs(zSquared)) / 2);
            }
        }
    }

    void halve() {
        width /= 2;
        height /= 2;
        for (Plane* plane : {&x, &y, &error}) {
            for (int row = 0; row < height; ++row) {
                const Line upper = (*plane)[2 * row];
                const Line lower = (*plane)[2 * row + 1];
                for (int i = 0; i < width; ++i) {
                    (*plane)[row][i] = (upper[2 * i] + upper[2 * i + 1] + lower[2 * i] + lower[2 * i + 1]) / 4;
                }
            }
        }
    }
};

/// A plane's change to the right and upwards, across the cell between four texels.
struct Change {
    float right;
    float up;

    Change(const Plane& plane, int row, int i) {
        const float rising = plane[row][i + 1] - plane[row + 1][i];
        const float falling = plane[row + 1][i + 1] - plane[row][i];
        right = rising + falling;
        up = rising - falling;
    }
    [[nodiscard]] float squared() const { return right * right + up * up; }
};

float total(const Line& line) {
    return std::accumulate(line.begin(), line.end(), 0.0f);
}

/// The share of the error's detail that is in X and Y too. Sums run down columns, so that they vectorise.
float leakOf(const Patch& patch, float floor) {
    Line shared{};
    Line alone{};
    for (int row = 0; row + 1 < patch.height; ++row) {
        for (int i = 0; i + 1 < patch.width; ++i) {
            const Change x(patch.x, row, i);
            const Change y(patch.y, row, i);
            const Change error(patch.error, row, i);
            const float weight = 1 / (x.squared() + y.squared() + 2 * error.squared() + 16 * floor);
            shared[i] += weight * ((x.right + y.right) * error.right + (x.up + y.up) * error.up) / 2;
            alone[i] += weight * error.squared();
        }
    }
    return std::clamp(total(shared) / (total(alone) + 1e-6f), 0.0f, 1.0f);
}

/// One row of blocks, by column. No cell votes more than 1, so island borders and padding cannot outvote the rest.
struct Ballots {
    Line votes{};
    Line weights{};

    void cast(int i, float vote, float energy, float noise) {
        const float scale = 1 / (energy + noise);
        votes[i] += vote * scale;
        weights[i] += energy * scale;
    }
    void countInto(Tally& tally) const {
        for (const auto* first = votes.begin(); first != votes.end(); first += blockSide) {
            const double block = std::accumulate(first, first + blockSide, 0.0f);
            if (std::isfinite(block)) tally.add({block, 0, block * block});
        }
        if (const float weight = total(weights); std::isfinite(weight)) tally.weight += weight;
    }
};

/// `floor` is the square of the smallest change that is more than rounding.
ScaleTallies tallyOf(const Patch& patch, float floor) {
    const float leak = leakOf(patch, floor);
    ScaleTallies tallies;
    for (int top = 0; top + 1 < patch.height; top += blockSide) {
        Ballots withoutLeak;
        Ballots asStored;
        Ballots swapped;
        Ballots together;
        for (int row = top; row < std::min(top + blockSide, patch.height - 1); ++row) {
            for (int i = 0; i + 1 < patch.width; ++i) {
                const Change x(patch.x, row, i);
                const Change y(patch.y, row, i);
                const Change error(patch.error, row, i);
                const float noise = floor + 2 * error.squared();
                const float a = x.up - leak * error.up;
                const float b = y.right - leak * error.right;
                const float mixed = x.up * x.up + y.right * y.right;
                const float straight = x.right * x.right + y.up * y.up;
                withoutLeak.cast(i, 2 * a * b, a * a + b * b, noise);
                asStored.cast(i, 2 * x.up * y.right, mixed, noise);
                swapped.cast(i, mixed - straight, mixed + straight, noise);
                together.cast(i, 2 * (x.right * y.right + x.up * y.up), mixed + straight, noise);
            }
        }
        withoutLeak.countInto(tallies.withoutLeak);
        asStored.countInto(tallies.asStored);
        swapped.countInto(tallies.swapped);
        together.countInto(tallies.together);
    }
    return tallies;
}

Tallies talliesOf(const Image& image, glm::ivec2 corner, const MapReading& reading) {
    Patch patch;
    patch.read(image, corner, reading);
    Tallies tallies;
    float rounding = image.depth == Depth::U8 ? 0.016f : 0.004f;
    for (ScaleTallies& scale : tallies) {
        scale = tallyOf(patch, rounding * rounding);
        patch.halve();
        rounding /= 2;
    }
    return tallies;
}

/// Whether a few rows of the patch are each one colour, so that reading it would probably teach nothing.
bool looksBlank(const Image& image, glm::ivec2 corner) {
    const std::size_t pixelBytes = image.rowBytes() / image.width;
    const std::size_t compared = (std::min(patchSide, image.width - corner.x) - 1) * pixelBytes;
    for (int y = corner.y + 3; y < std::min(corner.y + patchSide, image.height); y += 11) {
        const std::byte* first = &image.bytes[y * image.rowBytes() + corner.x * pixelBytes];
        if (std::memcmp(first, first + pixelBytes, compared) != 0) return false;
    }
    return true;
}

/// Hands out the patches that are not blank, in an order that covers the image evenly wherever it stops.
class PatchOrder {
public:
    explicit PatchOrder(const Image& image)
        : image_(image),
          grid_((image.size() + patchSide - 1) / patchSide),
          count_(grid_.x * grid_.y),
          stride_(static_cast<int>(count_ / std::numbers::phi + grid_.x / std::numbers::e)) {
        while (std::gcd(stride_, count_) != 1) ++stride_;
    }

    std::vector<glm::ivec2> nextBatch() {
        std::vector<glm::ivec2> corners;
        for (; visited_ < count_ && corners.size() < patchesPerBatch; ++visited_) {
            const auto index = static_cast<int>(std::int64_t{visited_} * stride_ % count_);
            const glm::ivec2 corner = glm::ivec2(index % grid_.x, index / grid_.x) * patchSide;
            if (!looksBlank(image_, corner)) corners.push_back(corner);
        }
        return corners;
    }

private:
    const Image& image_;
    glm::ivec2 grid_;
    int count_;
    int stride_;
    int visited_ = 0;
};

GreenEvidence evidenceFrom(const Tally& tally, double confidence) {
    GreenEvidence evidence{
        .confidence = float(confidence), .correlation = float(tally.mean()), .sigmas = float(std::abs(tally.sigmas()))};
    if (confidence > 0.5) evidence.green = tally.sum > 0 ? Green::OpenGl : Green::DirectX;
    return evidence;
}

bool decisive(const Tally& tally, double sigmas, double mean = 0.01) {
    return std::abs(tally.sigmas()) >= sigmas && std::abs(tally.mean()) >= mean;
}

/// Whether any scale clearly votes against the sign of `lean`.
bool opposed(std::span<const ScaleTallies> tallies, double lean) {
    return std::ranges::any_of(
        tallies, [&](const ScaleTallies& scale) { return scale.withoutLeak.sigmas() * std::copysign(1, lean) < -2; });
}

/// The finest scale that speaks clearly is believed, since a repeating pattern aliases at the coarser ones.
std::optional<GreenEvidence> byOneScale(const Tallies& tallies) {
    double leastMean = 0.01;
    for (int scale = 0; scale < scaleCount; ++scale) {
        if (tallies[scale].grained()) leastMean = 0.1;
        const Tally tally = tallies[scale].trusted();
        if (!decisive(tally, 4.5, leastMean) && !decisive(tally, 3.5, 0.4)) continue;
        const Tally next = tallies[std::min(scale + 1, scaleCount - 1)].trusted();
        const bool contradicted = decisive(next, 3.5) && next.mean() / tally.mean() < -0.5;
        // Some of a leak always remains, so a result that it inflated must hold at the coarser, cleaner scales.
        const bool inflated = tallies[scale].asStored.mean() / tally.mean() > 1.3;
        if (contradicted || (inflated && opposed(std::span(tallies).subspan(scale), tally.sum)))
            return evidenceFrom(tally, 0.25);
        return evidenceFrom(tally, 1 - std::min(0.09, 2 / std::pow(tally.sigmas(), 2)));
    }
    return {};
}

std::optional<GreenEvidence> byAllScales(const Tallies& tallies) {
    double sigmas = 0;
    for (const ScaleTallies& scale : tallies) sigmas += scale.trusted().sigmas();
    if (std::abs(sigmas) < 11 || opposed(tallies, sigmas)) return {};
    const auto strength = [](const ScaleTallies& scale) { return std::abs(scale.trusted().sigmas()); };
    return evidenceFrom(std::ranges::max(tallies, {}, strength).trusted(), 0.85);
}

/// Where compression left only brightness, that still leans the right way. A strong lean, though, is a grain.
GreenEvidence byBrightness(const Tallies& tallies) {
    const Tally& finest = tallies[0].asStored;
    const Tally& second = tallies[1].asStored;
    const bool agreed = decisive(finest, 5) && decisive(second, 3.5) && finest.sum * second.sum > 0;
    if (agreed && std::abs(finest.mean()) < 0.1 && !opposed(tallies, finest.sum)) return evidenceFrom(finest, 0.75);
    return evidenceFrom(finest, std::min(0.45, std::abs(finest.sigmas()) / 10));
}

GreenEvidence judge(const Tallies& tallies) {
    const auto swapped = [](const ScaleTallies& scale) {
        return scale.swapped.sum > 0 && decisive(scale.swapped, 5, 0.25);
    };
    if (swapped(tallies[0]) && swapped(tallies[1])) return {.axesSwapped = true};
    if (const auto evidence = byOneScale(tallies)) return *evidence;
    return byAllScales(tallies).value_or(byBrightness(tallies));
}

}  // namespace

GreenEvidence weighGreen(const Image& image, MapReading reading) {
    reading.green = Green::OpenGl;
    PatchOrder order(image);
    Tallies sums;
    GreenEvidence evidence;
    constexpr float beyondDoubt = 0.99f;
    for (std::size_t read = 0; read < mostPatches && evidence.confidence < beyondDoubt; read += patchesPerBatch) {
        const std::vector<glm::ivec2> corners = order.nextBatch();
        std::vector<Tallies> batch(corners.size());
        parallelFor(corners.size(), 4, [&](std::size_t i) { batch[i] = talliesOf(image, corners[i], reading); });
        for (const Tallies& tallies : batch) {
            for (int scale = 0; scale < scaleCount; ++scale) sums[scale].add(tallies[scale]);
        }
        evidence = judge(sums);
    }
    return evidence;
}

}  // namespace tbn
