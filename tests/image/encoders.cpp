#include "tests/image/encoders.hpp"

#include <algorithm>
#include <cstring>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <libdeflate.h>
#include <stb_image_write.h>
#include <tiffio.h>
#include <webp/encode.h>

#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

void put(void* file, void* data, int size) {
    auto& bytes = *static_cast<Bytes*>(file);
    bytes.insert(bytes.end(), static_cast<std::byte*>(data), static_cast<std::byte*>(data) + size);
}

void put(Bytes& file, std::string text) {
    put(&file, text.data(), static_cast<int>(text.size()));
}

void putBigEndian(Bytes& file, std::uint32_t value, int size) {
    while (size-- > 0) file.push_back(static_cast<std::byte>(value >> 8 * size));
}

void putChunk(Bytes& file, const std::string& type, std::span<const std::byte> body) {
    putBigEndian(file, body.size(), 4);
    const std::size_t start = file.size();
    put(file, type);
    file.insert(file.end(), body.begin(), body.end());
    putBigEndian(file, libdeflate_crc32(0, &file[start], file.size() - start), 4);
}

/// As the PNG specification words them.
int predict(int filter, int a, int b, int c) {
    const int p = a + b - c;
    const int paeth = std::abs(p - a) <= std::min(std::abs(p - b), std::abs(p - c)) ? a
                      : std::abs(p - b) <= std::abs(p - c)                          ? b
                                                                                    : c;
    return std::array{0, a, b, (a + b) / 2, paeth}[filter];
}

}  // namespace

Bytes pngOf(const Image& image, int firstFilter) {
    const int depth = static_cast<int>(image.depth);
    const int step = image.channels * depth;
    const auto at = [&](int i, int y) {
        return i < 0 || y < 0 ? 0 : std::to_integer<int>(image.bytes[y * image.rowBytes() + (i ^ (depth - 1))]);
    };
    std::vector<std::uint8_t> filtered;
    for (int y = 0; y < image.height; ++y) {
        const int filter = (y + firstFilter) % 5;
        filtered.push_back(filter);
        for (int i = 0; i < image.width * step; ++i) {
            filtered.push_back(at(i, y) - predict(filter, at(i - step, y), at(i, y - 1), at(i - step, y - 1)));
        }
    }
    libdeflate_compressor* deflater = libdeflate_alloc_compressor(6);
    Bytes data(2 * filtered.size() + 100);
    data.resize(libdeflate_zlib_compress(deflater, filtered.data(), filtered.size(), data.data(), data.size()));
    libdeflate_free_compressor(deflater);

    Bytes header;
    putBigEndian(header, image.width, 4);
    putBigEndian(header, image.height, 4);
    putBigEndian(header, 8 * depth, 1);
    putBigEndian(header, std::array{0, 4, 2, 6}[image.channels - 1] << 24, 4);
    Bytes file;
    put(file, "\x89PNG\r\n\x1a\n");
    putChunk(file, "IHDR", header);
    const std::size_t piece = firstFilter % 2 == 0 ? 100 : 1;
    for (std::size_t first = 0; first < data.size(); first += piece) {
        putChunk(file, "IDAT", std::span(data).subspan(first, std::min(piece, data.size() - first)));
    }
    putChunk(file, "IEND", {});
    return file;
}

Bytes jpegOf(const Image& image) {
    Bytes file;
    stbi_write_jpg_to_func(put, &file, image.width, image.height, image.channels, image.bytes.data(), 100);
    return file;
}

Bytes tgaOf(const Image& image, bool runLength) {
    Bytes file;
    stbi_write_tga_with_rle = runLength ? 1 : 0;
    stbi_write_tga_to_func(put, &file, image.width, image.height, image.channels, image.bytes.data());
    return file;
}

Bytes bmpOf(const Image& image) {
    Bytes file;
    stbi_write_bmp_to_func(put, &file, image.width, image.height, image.channels, image.bytes.data());
    return file;
}

Bytes hdrOf(const Image& image) {
    Bytes file;
    stbi_write_hdr_to_func(put, &file, image.width, image.height, image.channels, image.samples<float>().data());
    return file;
}

Bytes psdOf(const Image& image) {
    const int depth = static_cast<int>(image.depth);
    Bytes file;
    put(file, "8BPS");
    // Version, two reserved fields, channels, size, bits, RGB, three empty sections, no compression.
    for (const auto& [value, size] : {std::pair(1, 2),
                                      {0, 4},
                                      {0, 2},
                                      {image.channels, 2},
                                      {image.height, 4},
                                      {image.width, 4},
                                      {8 * depth, 2},
                                      {3, 2},
                                      {0, 4},
                                      {0, 4},
                                      {0, 4},
                                      {0, 2}}) {
        putBigEndian(file, value, size);
    }
    for (int channel = 0; channel < image.channels; ++channel) {
        for (std::size_t i = channel; i < image.bytes.size() / depth; i += image.channels) {
            putBigEndian(file, depth == 1 ? image.samples<std::uint8_t>()[i] : image.samples<std::uint16_t>()[i],
                         depth);
        }
    }
    return file;
}

Bytes webpOf(const Image& image) {
    std::uint8_t* encoded = nullptr;
    const std::size_t size = WebPEncodeLosslessRGB(image.samples<std::uint8_t>().data(), image.width, image.height,
                                                   static_cast<int>(image.rowBytes()), &encoded);
    Bytes file;
    put(&file, encoded, static_cast<int>(size));
    WebPFree(encoded);
    return file;
}

Bytes tiffOf(const Image& image, TiffLayout layout) {
    const TempFolder folder;
    const int depth = static_cast<int>(image.depth);
    const bool planes = layout == TiffLayout::Planes;
    const glm::ivec2 block = layout == TiffLayout::Tiles ? glm::ivec2(16) : glm::ivec2(image.width, 1);
    TIFF* tiff = TIFFOpen((folder / "a.tif").c_str(), planes ? "wb" : "wl");
    for (const auto& [tag, value] : std::initializer_list<std::pair<int, int>>{
             {TIFFTAG_IMAGEWIDTH, image.width},
             {TIFFTAG_IMAGELENGTH, image.height},
             {TIFFTAG_BITSPERSAMPLE, 8 * depth},
             {TIFFTAG_SAMPLESPERPIXEL, image.channels},
             {TIFFTAG_SAMPLEFORMAT, depth == 4 ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT},
             {TIFFTAG_PHOTOMETRIC, image.channels < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB},
             {TIFFTAG_PLANARCONFIG, planes ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
             {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
             {layout == TiffLayout::Tiles ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.y}}) {
        TIFFSetField(tiff, tag, value);
    }
    if (layout == TiffLayout::Tiles) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.x);

    const std::size_t stored = planes ? depth : depth * image.channels;
    const auto write = layout == TiffLayout::Tiles ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
    const glm::ivec2 grid = (image.size() + block - 1) / block;
    for (int number = 0; number < grid.x * grid.y * (planes ? image.channels : 1); ++number) {
        Bytes bytes(stored * block.x * block.y);
        for (int i = 0; i < block.x * block.y; ++i) {
            const int x = std::min(image.width - 1, number % grid.x * block.x + i % block.x);
            const int y = std::min(image.height - 1, number / grid.x % grid.y * block.y + i / block.x);
            const int sample = (y * image.width + x) * image.channels + number / (grid.x * grid.y);
            std::memcpy(&bytes[i * stored], &image.bytes[std::size_t(sample) * depth], stored);
        }
        write(tiff, number, bytes.data(), std::ssize(bytes));
    }
    TIFFClose(tiff);
    return readFile(folder / "a.tif");
}

Bytes exrOf(const Image& image, std::string_view channels, const std::string& layer) {
    const TempFolder folder;
    const Imath::Box2i window({-3, 5}, {image.width - 4, image.height + 4});
    Imf::Header header(window, window);
    Imf::FrameBuffer frame;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        header.channels().insert(layer + channels[i], Imf::Channel(Imf::FLOAT));
        frame.insert(layer + channels[i], Imf::Slice::Make(Imf::FLOAT, &image.samples<float>()[i], window,
                                                           4 * channels.size(), image.rowBytes()));
    }
    {
        Imf::OutputFile file((folder / "a.exr").c_str(), header);
        file.setFrameBuffer(frame);
        file.writePixels(image.height);
    }
    return readFile(folder / "a.exr");
}

}  // namespace tbn::test
