#include <algorithm>
#include <memory>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "renderer/base/parallel.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/image/png.hpp"

/// Strips of rows are deflated on all cores. Each ends on a byte, so that together they are one zlib stream.
namespace tbn {
namespace {

using Octets = std::vector<std::uint8_t>;

constexpr std::size_t stripBytes = 256 << 10;

void appendBigEndian(Octets& bytes, std::uint32_t value) {
    for (const int shift : {24, 16, 8, 0}) bytes.push_back(value >> shift);
}

Octets chunkOf(std::string_view type, std::span<const std::uint8_t> body) {
    Octets chunk;
    chunk.reserve(body.size() + 12);
    appendBigEndian(chunk, body.size());
    for (const char letter : type) chunk.push_back(letter);
    chunk.insert(chunk.end(), body.begin(), body.end());
    appendBigEndian(chunk, crc32_gzip_refl(0, &chunk[4], chunk.size() - 4));
    return chunk;
}

struct Strip {
    Octets chunk;
    std::uint32_t adler = 1;
    std::size_t filteredBytes = 0;
};

/// Each row is stored as its difference from the one above.
Strip stripOf(const Image& image, std::size_t firstRow, std::size_t endRow) {
    const std::size_t rowBytes = image.rowBytes();
    const Octets zeros(firstRow == 0 ? rowBytes : 0);
    const std::size_t size = (endRow - firstRow) * (rowBytes + 1);
    const std::size_t room = size + size / 8 + 1024;
    const auto scratch = std::make_unique_for_overwrite<std::uint8_t[]>(ISAL_DEF_LVL1_DEFAULT + size + room);
    std::uint8_t* filtered = scratch.get() + ISAL_DEF_LVL1_DEFAULT;
    for (std::size_t y = firstRow; y < endRow; ++y) {
        const std::uint8_t* row = &image.samples<std::uint8_t>()[y * rowBytes];
        std::uint8_t* to = filtered + (y - firstRow) * (rowBytes + 1);
        *to++ = static_cast<std::uint8_t>(png::Filter::Up);
        std::transform(row, row + rowBytes, y > 0 ? row - rowBytes : zeros.data(), to, std::minus());
        if (image.depth == Depth::U16) png::swapBytes({to, rowBytes});
    }

    isal_zstream stream;
    isal_deflate_stateless_init(&stream);
    stream.level = 1;
    stream.level_buf = scratch.get();
    stream.level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream.flush = FULL_FLUSH;
    stream.end_of_stream = endRow == std::size_t(image.height) ? 1 : 0;
    stream.next_in = filtered;
    stream.avail_in = size;
    stream.next_out = filtered + size;
    stream.avail_out = room;
    if (isal_deflate_stateless(&stream) != COMP_OK) throw Error("The image could not be compressed.");
    return {chunkOf("IDAT", {filtered + size, stream.total_out}), isal_adler32(1, filtered, size), size};
}

/// The Adler-32 of the strips in a row, from each one's own.
std::uint32_t joinedAdler(std::span<const Strip> strips) {
    constexpr std::uint64_t modulus = 65521;
    std::uint64_t sum = 1;
    std::uint64_t sumOfSums = 0;
    for (const Strip& strip : strips) {
        const std::uint64_t head = sum + modulus - 1;
        sumOfSums = (sumOfSums + (strip.adler >> 16) + strip.filteredBytes * head) % modulus;
        sum = (head + (strip.adler & 0xFFFF)) % modulus;
    }
    return sumOfSums << 16 | sum;
}

}  // namespace

Bytes encodePng(const Image& image) {
    if (image.depth == Depth::F32) return encodePng(converted(image, image.channels, Depth::U16));

    const std::size_t stripRows = 1 + stripBytes / image.rowBytes();
    std::vector<Strip> strips((image.height + stripRows - 1) / stripRows);
    parallelFor(strips.size(), 1, [&](std::size_t i) {
        strips[i] = stripOf(image, i * stripRows, std::min<std::size_t>((i + 1) * stripRows, image.height));
    });

    Octets header;
    appendBigEndian(header, image.width);
    appendBigEndian(header, image.height);
    header.push_back(8 * static_cast<int>(image.depth));
    appendBigEndian(header, png::colorTypes[image.channels - 1] << 24);  // Then three methods, each the only one.
    Octets checksum;
    appendBigEndian(checksum, joinedAdler(strips));

    std::size_t size = 128;
    for (const Strip& strip : strips) size += strip.chunk.size();
    Bytes file;
    file.reserve(size);
    const auto append = [&](const auto& part) {
        const auto bytes = std::as_bytes(std::span(part));
        file.insert(file.end(), bytes.begin(), bytes.end());
    };
    append(png::signature);
    append(chunkOf("IHDR", header));
    append(chunkOf("IDAT", Octets{0x78, 0x01}));  // zlib's header.
    for (Strip& strip : strips) append(std::exchange(strip.chunk, {}));
    append(chunkOf("IDAT", checksum));
    append(chunkOf("IEND", {}));
    return file;
}

}  // namespace tbn
