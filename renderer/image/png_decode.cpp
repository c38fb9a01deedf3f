#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include <isa-l/igzip_lib.h>

#include "renderer/base/text.hpp"
#include "renderer/image/formats.hpp"
#include "renderer/image/png.hpp"

/// PNG's chunks and row filters around ISA-L, which inflates several times quicker than the PNG libraries' zlib.
namespace tbn {
namespace {

using formats::bigEndian;
using formats::Encoded;
using png::colorTypes;
using png::Filter;

struct Chunks {
    Encoded header;
    std::vector<Encoded> data;
    std::size_t dataBytes = 0;
    bool hasColorKey = false;
};

Chunks readChunks(Encoded rest) {
    Chunks chunks;
    for (;;) {
        if (rest.size() < 12 || bigEndian(rest) > rest.size() - 12) throw formats::cutShort();
        const std::string_view type = asText(rest.subspan(4, 4));
        const Encoded body = rest.subspan(8, bigEndian(rest));
        if (type == "IEND") return chunks;
        if (type == "CgBI") throw formats::damaged("PNG", "it is Apple's variant for iOS");
        if (type == "IHDR" && body.size() == 13) {
            formats::checkSize(bigEndian(body), bigEndian(body.subspan(4)));
            chunks.header = body;
        } else if (type == "IDAT") {
            chunks.data.push_back(body);
            chunks.dataBytes += body.size();
        } else if (type == "tRNS") {
            chunks.hasColorKey = true;
        }
        rest = rest.subspan(body.size() + 12);
    }
}

/// The inflated data of all the chunks, a piece at a time.
class Inflater {
public:
    explicit Inflater(std::span<const Encoded> chunks) : chunks_(chunks) {
        isal_inflate_init(state_.get());
        state_->crc_flag = ISAL_ZLIB_NO_HDR_VER;
    }

    /// Returns false if the data ends first, having verified its checksum.
    bool fill(std::span<std::uint8_t> bytes) {
        state_->next_out = bytes.data();
        state_->avail_out = bytes.size();
        while (true) {
            if (isal_inflate(state_.get()) != ISAL_DECOMP_OK) throw formats::damaged("PNG", "corrupt pixel data");
            if (state_->avail_out == 0) return true;
            if (state_->block_state == ISAL_BLOCK_FINISH || chunks_.empty()) return false;
            const std::size_t skipped = std::min(headerLeft_, chunks_.front().size());
            headerLeft_ -= skipped;
            state_->next_in = const_cast<std::uint8_t*>(formats::unsignedBytes(chunks_.front())) + skipped;
            state_->avail_in = chunks_.front().size() - skipped;
            chunks_ = chunks_.subspan(1);
        }
    }

private:
    std::span<const Encoded> chunks_;
    std::size_t headerLeft_ = 2;  ///< zlib's header says nothing that PNG does not fix.
    std::unique_ptr<inflate_state> state_ = std::make_unique<inflate_state>();
};

// One pixel's bytes are filtered side by side, one in each lane. The lanes past the pixel hold whatever follows it.
constexpr std::size_t laneCount = 8;
using LaneBytes = std::uint8_t __attribute__((vector_size(laneCount)));
using Lanes = std::int16_t __attribute__((vector_size(2 * laneCount)));

Lanes loadLanes(const std::uint8_t* bytes) {
    LaneBytes packed;
    std::memcpy(&packed, bytes, laneCount);
    return __builtin_convertvector(packed, Lanes);
}

/// Whichever of the three is nearest to left + above - corner, arranged so that little waits for `left`.
Lanes paeth(Lanes left, Lanes above, Lanes corner) {
    const Lanes low = left < above ? left : above;
    const Lanes high = left > above ? left : above;
    const Lanes threshold = (corner + corner + corner - above) - left;
    return threshold > low ? (high > threshold ? corner : low) : high;
}

template <std::size_t PixelBytes, typename Predict>
void addPrediction(const std::uint8_t* from, const std::uint8_t* rowAbove, std::span<std::uint8_t> row,
                   const Predict& predict) {
    Lanes left{};
    Lanes corner{};
    for (std::size_t i = 0; i < row.size(); i += PixelBytes) {
        const Lanes above = loadLanes(rowAbove + i);
        left = (loadLanes(from + i) + predict(left, above, corner)) & 0xFF;
        corner = above;
        const LaneBytes packed = __builtin_convertvector(left, LaneBytes);
        std::memcpy(&row[i], &packed, PixelBytes);
    }
}

template <std::size_t PixelBytes>
void unfilter(const std::uint8_t* filtered, const std::uint8_t* above, std::span<std::uint8_t> row) {
    const std::uint8_t* from = filtered + 1;
    const auto add = [&](const auto& predict) { addPrediction<PixelBytes>(from, above, row, predict); };
    switch (static_cast<Filter>(*filtered)) {
        case Filter::None: std::copy_n(from, row.size(), row.data()); break;
        case Filter::Sub: add([](Lanes left, Lanes, Lanes) { return left; }); break;
        case Filter::Up: std::transform(from, from + row.size(), above, row.data(), std::plus()); break;
        case Filter::Average: add([](Lanes left, Lanes up, Lanes) { return (left + up) >> 1; }); break;
        case Filter::Paeth: add([](Lanes left, Lanes up, Lanes corner) { return paeth(left, up, corner); }); break;
        default: throw formats::damaged("PNG", "unknown row filter");
    }
}

/// Inflates as many rows at a time as stay in the cache.
void readRows(Inflater inflater, Image& image) {
    constexpr std::array byPixelBytes{unfilter<1>, unfilter<2>, unfilter<3>, unfilter<4>,
                                      unfilter<4>, unfilter<6>, unfilter<6>, unfilter<8>};
    const std::size_t rowBytes = image.rowBytes();
    const auto unfilterRow = byPixelBytes[rowBytes / image.width - 1];
    const int batchRows = std::min(image.height, static_cast<int>(1 + (256 << 10) / rowBytes));
    std::vector<std::uint8_t> batch(batchRows * (rowBytes + 1) + laneCount);
    std::vector<std::uint8_t> above(rowBytes + laneCount);
    for (int y = 0; y < image.height; ++y) {
        const std::size_t rows = std::min(batchRows, image.height - y);
        if (y % batchRows == 0 && !inflater.fill(std::span(batch).first(rows * (rowBytes + 1))))
            throw formats::cutShort();
        const std::span<std::uint8_t> row = image.samples<std::uint8_t>().subspan(y * rowBytes, rowBytes);
        unfilterRow(&batch[y % batchRows * (rowBytes + 1)], above.data(), row);
        std::ranges::copy(row, above.begin());
        if (image.depth == Depth::U16) png::swapBytes(row);
    }
    inflater.fill(std::span(batch).first(1));  // For the checksum.
}

}  // namespace

std::optional<Image> formats::decodePlainPng(Encoded encoded) {
    const Chunks chunks = readChunks(encoded.subspan(png::signature.size()));
    if (chunks.header.empty() || chunks.data.empty()) throw damaged("PNG", "no header or no pixels");
    const unsigned char* header = unsignedBytes(chunks.header);
    const int bits = header[8];
    const auto* colorType = std::ranges::find(colorTypes, header[9]);
    const bool interlaced = header[12] != 0;
    if ((bits != 8 && bits != 16) || colorType == colorTypes.end() || interlaced || chunks.hasColorKey) return {};

    const glm::ivec2 size(bigEndian(chunks.header), bigEndian(chunks.header.subspan(4)));
    const int channels = static_cast<int>(colorType - colorTypes.begin()) + 1;
    constexpr std::size_t bestDeflateRatio = 1032;
    if (std::size_t(size.x) * size.y * channels * bits / 8 > chunks.dataBytes * bestDeflateRatio) throw cutShort();

    Image image(size.x, size.y, channels, bits == 8 ? Depth::U8 : Depth::U16);
    readRows(Inflater(chunks.data), image);
    return image;
}

}  // namespace tbn
