// PNG through LodePNG, which is given ISA-L in place of its own slow zlib.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <isa-l/igzip_lib.h>
#include <lodepng.h>

#include "renderer/image/codecs.hpp"
#include "renderer/image/formats.hpp"
#include "renderer/os/memory.hpp"

namespace tbn {
namespace {

/// By the number of channels, less one.
constexpr std::array colorTypes{LCT_GREY, LCT_GREY_ALPHA, LCT_RGB, LCT_RGBA};

using Allocation = std::unique_ptr<unsigned char, decltype(&std::free)>;

struct State : LodePNGState {
    State() : LodePNGState() { lodepng_state_init(this); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { lodepng_state_cleanup(this); }
};

/// LodePNG frees it.
unsigned char* allocate(std::size_t size) {
    void* memory = std::malloc(size);
    if (memory != nullptr) os::preferLargePages(static_cast<std::byte*>(memory), size);
    return static_cast<unsigned char*>(memory);
}

unsigned inflate(unsigned char** out, std::size_t* outSize, const unsigned char* in, std::size_t inSize,
                 const LodePNGDecompressSettings* settings) {
    const auto state = std::make_unique<inflate_state>();
    isal_inflate_init(state.get());
    state->crc_flag = ISAL_ZLIB;
    state->next_in = const_cast<unsigned char*>(in);
    state->avail_in = inSize;
    state->next_out = *out = allocate(settings->max_output_size);
    state->avail_out = settings->max_output_size;
    const bool done = *out != nullptr && isal_inflate_stateless(state.get()) == ISAL_DECOMP_OK;
    *outSize = std::min<std::size_t>(state->total_out, *static_cast<const std::size_t*>(settings->custom_context));
    return done ? 0 : 1;
}

unsigned deflate(unsigned char** out, std::size_t* outSize, const unsigned char* in, std::size_t inSize,
                 const LodePNGCompressSettings* /*settings*/) {
    std::vector<unsigned char> scratch(ISAL_DEF_LVL1_DEFAULT);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 1;
    stream->level_buf = scratch.data();
    stream->level_buf_size = scratch.size();
    stream->end_of_stream = 1;
    stream->next_in = const_cast<unsigned char*>(in);
    stream->avail_in = inSize;
    stream->avail_out = inSize + inSize / 8 + 1024;
    stream->next_out = *out = allocate(stream->avail_out);
    const bool done = *out != nullptr && isal_deflate_stateless(stream.get()) == COMP_OK;
    *outSize = stream->total_out;
    return done ? 0 : 1;
}

LodePNGColorMode modeOf(const Image& image) {
    return lodepng_color_mode_make(colorTypes[image.channels - 1], 8 * static_cast<unsigned>(image.depth));
}

/// PNG stores a 16-bit sample's high byte first.
Image withBytesSwapped(Image image) {
    for (std::uint16_t& sample : image.samples<std::uint16_t>()) sample = std::uint16_t(sample << 8 | sample >> 8);
    return image;
}

/// LodePNG refuses a file for any fault in its metadata, which other programs pass over.
std::vector<unsigned char> withoutMetadata(formats::Encoded encoded) {
    const unsigned char* end = formats::unsignedBytes(encoded) + encoded.size();
    const unsigned char* chunk = formats::unsignedBytes(encoded) + 8;
    std::vector<unsigned char> file(chunk - 8, chunk);
    file.reserve(encoded.size());
    while (end - chunk >= 12) {
        const unsigned char* next = lodepng_chunk_next_const(chunk, end);
        if (lodepng_chunk_ancillary(chunk) == 0 || lodepng_chunk_type_equals(chunk, "tRNS") != 0)
            file.insert(file.end(), chunk, next);
        chunk = next;
    }
    return file;
}

Bytes encodeAsStored(const Image& image) {
    State state;
    state.info_raw = state.info_png.color = modeOf(image);
    state.encoder.auto_convert = 0;
    state.encoder.filter_strategy = LFS_TWO;  // Up: nearly as small as trying each filter, and far quicker.
    state.encoder.zlibsettings.custom_zlib = deflate;
    unsigned char* file = nullptr;
    std::size_t size = 0;
    const unsigned error =
        lodepng_encode(&file, &size, formats::unsignedBytes(image.bytes), image.width, image.height, &state);
    const Allocation owner(file, std::free);
    if (error != 0) throw Error("The image could not be written as PNG: {}.", lodepng_error_text(error));
    const auto bytes = std::as_bytes(std::span(file, size));
    return {bytes.begin(), bytes.end()};
}

}  // namespace

Image formats::decodePng(Encoded encoded) {
    const auto check = [](unsigned error) {
        if (error != 0) throw damaged("PNG", lodepng_error_text(error));
    };
    State state;
    const LodePNGColorMode& stored = state.info_png.color;
    state.decoder.color_convert = 0;
    state.decoder.ignore_crc = 1;  // The pixels have a checksum of their own.
    state.decoder.zlibsettings.custom_zlib = inflate;
    unsigned width = 0;
    unsigned height = 0;
    check(lodepng_inspect(&width, &height, &state, unsignedBytes(encoded), encoded.size()));
    checkSize(width, height);
    // Each row starts with its filter's number. Interlacing nearly doubles the rows, and pads each to a byte.
    const std::size_t plainBytes = (1 + lodepng_get_raw_size(width, 1, &stored)) * height;
    const std::size_t room = plainBytes + 3 * height + 4096;
    const std::size_t usedBytes = state.info_png.interlace_method == 0 ? plainBytes : room;  // Some files have more.
    state.decoder.zlibsettings.max_output_size = room;
    state.decoder.zlibsettings.custom_context = &usedBytes;

    unsigned char* pixels = nullptr;
    std::vector<unsigned char> file = withoutMetadata(encoded);
    const unsigned error = lodepng_decode(&pixels, &width, &height, &state, file.data(), file.size());
    file = std::vector<unsigned char>();
    const Allocation owner(pixels, std::free);
    check(error);

    const int channels = (lodepng_is_greyscale_type(&stored) != 0 ? 1 : 3) + int(lodepng_can_have_alpha(&stored) != 0);
    Image image(int(width), int(height), channels, stored.bitdepth == 16 ? Depth::U16 : Depth::U8);
    const LodePNGColorMode wanted = modeOf(image);
    check(lodepng_convert(image.samples<unsigned char>().data(), pixels, &wanted, &stored, width, height));
    return image.depth == Depth::U16 ? withBytesSwapped(std::move(image)) : std::move(image);
}

Bytes encodePng(const Image& image) {
    if (image.depth == Depth::U8) return encodeAsStored(image);
    return encodeAsStored(withBytesSwapped(converted(image, image.channels, Depth::U16)));
}

}  // namespace tbn
