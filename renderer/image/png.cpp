#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include <libdeflate.h>

#include "renderer/base/parallel.hpp"
#include "renderer/base/text.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/image/formats.hpp"

/// PNG's chunks and row filters around libdeflate, which is several times quicker than the PNG libraries' zlib.
namespace tbn {
namespace {

using formats::bigEndian;
using formats::Encoded;

enum class Filter : std::uint8_t { None, Sub, Up, Average, Paeth };

/// By the number of channels, less one.
constexpr std::array<std::uint8_t, 4> colorTypes{0, 4, 2, 6};

void appendBigEndian(Bytes& bytes, std::uint32_t value) {
    for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<std::byte>(value >> shift));
}

/// PNG stores the high byte first.
void swapBytes(std::span<std::uint16_t> samples) {
    for (std::uint16_t& sample : samples) sample = sample << 8 | sample >> 8;
}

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

/// Whether the data inflates to exactly the size of `filtered`.
bool inflate(const Chunks& chunks, std::span<std::byte> filtered) {
    Bytes joined;
    Encoded stream = chunks.data.front();
    if (chunks.data.size() > 1) {
        joined.reserve(chunks.dataBytes);
        for (const Encoded piece : chunks.data) joined.insert(joined.end(), piece.begin(), piece.end());
        stream = joined;
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    return libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(), filtered.data(), filtered.size(),
                                      nullptr) == LIBDEFLATE_SUCCESS;
}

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

/// Undoes each row's filter in place, closing the gaps that the filter bytes leave.
template <std::size_t PixelBytes>
void unfilter(Image& image) {
    const std::size_t rowBytes = image.rowBytes();
    const std::vector<std::uint8_t> zeros(rowBytes + laneCount);
    const std::span<std::uint8_t> bytes = image.samples<std::uint8_t>();
    const std::uint8_t* above = zeros.data();
    for (int y = 0; y < image.height; ++y) {
        const std::uint8_t* from = &bytes[y * (rowBytes + 1) + 1];
        const std::span<std::uint8_t> row = bytes.subspan(y * rowBytes, rowBytes);
        const auto add = [&](const auto& predict) { addPrediction<PixelBytes>(from, above, row, predict); };
        switch (static_cast<Filter>(from[-1])) {
            case Filter::None: std::memmove(row.data(), from, rowBytes); break;
            case Filter::Sub: add([](Lanes left, Lanes, Lanes) { return left; }); break;
            case Filter::Up: std::transform(from, from + rowBytes, above, row.data(), std::plus()); break;
            case Filter::Average: add([](Lanes left, Lanes up, Lanes) { return (left + up) >> 1; }); break;
            case Filter::Paeth: add([](Lanes left, Lanes up, Lanes corner) { return paeth(left, up, corner); }); break;
            default: throw formats::damaged("PNG", "unknown row filter");
        }
        above = row.data();
    }
}

void appendChunk(Bytes& file, std::string_view type, Encoded body) {
    appendBigEndian(file, body.size());
    for (const char letter : type) file.push_back(static_cast<std::byte>(letter));
    file.insert(file.end(), body.begin(), body.end());
    const Encoded checked = Encoded(file).last(type.size() + body.size());
    appendBigEndian(file, libdeflate_crc32(0, checked.data(), checked.size()));
}

/// Each row as its difference from the one above, after the byte that says so.
void filterRows(const Image& image, std::uint8_t* filtered) {
    const std::size_t rowBytes = image.rowBytes();
    const std::vector<std::uint8_t> zeros(rowBytes);
    parallelFor(image.height, 64, [&](std::size_t y) {
        const std::uint8_t* row = &image.samples<std::uint8_t>()[y * rowBytes];
        std::uint8_t* to = filtered + y * (rowBytes + 1);
        *to++ = static_cast<std::uint8_t>(Filter::Up);
        std::transform(row, row + rowBytes, y > 0 ? row - rowBytes : zeros.data(), to, std::minus());
        if (image.depth != Depth::U16) return;
        for (std::size_t i = 0; i < rowBytes; i += 2) std::swap(to[i], to[i + 1]);
    });
}

}  // namespace

std::optional<Image> formats::decodePlainPng(Encoded encoded) {
    const Chunks chunks = readChunks(encoded.subspan(pngSignature.size()));
    if (chunks.header.empty() || chunks.data.empty()) throw damaged("PNG", "no header or no pixels");
    const unsigned char* header = unsignedBytes(chunks.header);
    const int bits = header[8];
    const auto* colorType = std::ranges::find(colorTypes, header[9]);
    const bool interlaced = header[12] != 0;
    if ((bits != 8 && bits != 16) || colorType == colorTypes.end() || interlaced || chunks.hasColorKey) return {};

    Image image;
    image.width = static_cast<int>(bigEndian(chunks.header));
    image.height = static_cast<int>(bigEndian(chunks.header.subspan(4)));
    image.channels = static_cast<int>(colorType - colorTypes.begin()) + 1;
    image.depth = bits == 8 ? Depth::U8 : Depth::U16;
    const std::size_t filteredBytes = (image.rowBytes() + 1) * image.height;
    constexpr std::size_t bestDeflateRatio = 1032;
    if (filteredBytes > chunks.dataBytes * bestDeflateRatio) throw cutShort();

    image.bytes.resize(filteredBytes + laneCount);
    if (!inflate(chunks, std::span(image.bytes).first(filteredBytes))) throw damaged("PNG", "corrupt pixel data");
    switch (image.channels * bits / 8) {
        case 1: unfilter<1>(image); break;
        case 2: unfilter<2>(image); break;
        case 3: unfilter<3>(image); break;
        case 4: unfilter<4>(image); break;
        case 6: unfilter<6>(image); break;
        default: unfilter<8>(image);
    }
    image.bytes.resize(image.rowBytes() * image.height);
    if (image.depth == Depth::U16) swapBytes(image.samples<std::uint16_t>());
    return image;
}

Bytes encodePng(const Image& image) {
    if (image.depth == Depth::F32) return encodePng(converted(image, image.channels, Depth::U16));

    const std::size_t filteredBytes = (image.rowBytes() + 1) * image.height;
    const auto filtered = std::make_unique_for_overwrite<std::uint8_t[]>(filteredBytes);
    filterRows(image, filtered.get());

    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!deflater) throw std::bad_alloc();
    const std::size_t room = libdeflate_zlib_compress_bound(deflater.get(), filteredBytes);
    const auto deflated = std::make_unique_for_overwrite<std::byte[]>(room);
    const Encoded data(deflated.get(),
                       libdeflate_zlib_compress(deflater.get(), filtered.get(), filteredBytes, deflated.get(), room));

    Bytes header;
    appendBigEndian(header, image.width);
    appendBigEndian(header, image.height);
    for (const int field : {8 * static_cast<int>(image.depth), int{colorTypes[image.channels - 1]}, 0, 0, 0}) {
        header.push_back(static_cast<std::byte>(field));
    }
    const Encoded signature = std::as_bytes(std::span(formats::pngSignature));
    Bytes file(signature.begin(), signature.end());
    file.reserve(data.size() + 128);
    appendChunk(file, "IHDR", header);
    constexpr std::size_t chunkBytes = std::size_t{1} << 30;
    for (std::size_t first = 0; first < data.size(); first += chunkBytes) {
        appendChunk(file, "IDAT", data.subspan(first, std::min(chunkBytes, data.size() - first)));
    }
    appendChunk(file, "IEND", {});
    return file;
}

}  // namespace tbn
