#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

#include <glm/gtc/packing.hpp>
#include <tiffio.h>

#include "renderer/image/formats.hpp"

namespace tbn::formats {
namespace {

/// A TIFF in memory, open for reading.
class TiffFile {
public:
    explicit TiffFile(Encoded encoded) : encoded_(encoded) {
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       TIFFOpenOptionsFree);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::fileBytes);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), noteError, this);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        tiff_.reset(TIFFClientOpenExt(
            "TIFF", "r", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, seek,
            [](thandle_t) { return 0; }, [](thandle_t file) -> toff_t { return self(file).encoded_.size(); }, nullptr,
            nullptr, options.get()));
        require(tiff_ != nullptr);
    }

    [[nodiscard]] TIFF* get() const { return tiff_.get(); }

    template <typename T>
    [[nodiscard]] T field(std::uint32_t tag, T fallback = 0) const {
        TIFFGetFieldDefaulted(get(), tag, &fallback);
        return fallback;
    }

    void require(bool succeeded) const {
        if (!succeeded) throw damaged("TIFF", error_.data());
    }

private:
    static TiffFile& self(void* file) { return *static_cast<TiffFile*>(file); }

    static int noteError(TIFF*, void* file, const char*, const char* format, va_list arguments) {
        std::vsnprintf(self(file).error_.data(), self(file).error_.size(), format, arguments);
        return 1;
    }
    static tmsize_t read(thandle_t handle, void* to, tmsize_t wanted) {
        TiffFile& file = self(handle);
        const Encoded rest = file.encoded_.subspan(std::min<toff_t>(file.position_, file.encoded_.size()));
        const std::size_t count = std::min<std::size_t>(wanted, rest.size());
        std::memcpy(to, rest.data(), count);
        file.position_ += count;
        return static_cast<tmsize_t>(count);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int whence) {
        TiffFile& file = self(handle);
        if (whence == SEEK_CUR) offset += file.position_;
        if (whence == SEEK_END) offset += file.encoded_.size();
        return file.position_ = offset;
    }

    Encoded encoded_;
    toff_t position_ = 0;
    std::array<char, 200> error_{"unsupported layout"};
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

/// Copies the samples as they are stored, from strips or tiles, interleaved or in planes.
void copySamples(const TiffFile& file, Image& image) {
    const bool tiled = TIFFIsTiled(file.get()) != 0;
    const bool planar = file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const std::size_t width = image.width;
    const std::size_t height = image.height;
    const std::size_t blockWidth = tiled ? file.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const std::size_t blockHeight =
        tiled ? file.field<std::uint32_t>(TIFFTAG_TILELENGTH)
              : std::min<std::size_t>(file.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), height);
    checkSize(std::int64_t(blockWidth), std::int64_t(blockHeight));

    const auto sampleBytes = static_cast<std::size_t>(image.depth);
    const std::size_t pixelBytes = sampleBytes * image.channels;
    const std::size_t storedBytes = sampleBytes * (planar ? 1 : file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL));
    const bool bottomFirst = file.field<std::uint16_t>(TIFFTAG_ORIENTATION) == ORIENTATION_BOTLEFT;
    Bytes block(blockWidth * blockHeight * storedBytes);

    const auto copyBlock = [&](std::size_t left, std::size_t top, int plane) {
        const tmsize_t read = tiled ? TIFFReadEncodedTile(file.get(), TIFFComputeTile(file.get(), left, top, 0, plane),
                                                          block.data(), std::ssize(block))
                                    : TIFFReadEncodedStrip(file.get(), TIFFComputeStrip(file.get(), top, plane),
                                                           block.data(), std::ssize(block));
        file.require(read > 0);
        const std::size_t columns = std::min(blockWidth, width - left);
        for (std::size_t y = top; y < std::min(top + blockHeight, height); ++y) {
            const std::byte* from = &block[(y - top) * blockWidth * storedBytes];
            const std::size_t row = bottomFirst ? height - 1 - y : y;
            std::byte* to = &image.bytes[(row * width + left) * pixelBytes + plane * sampleBytes];
            if (storedBytes == pixelBytes) {
                std::memcpy(to, from, columns * pixelBytes);
                continue;
            }
            for (std::size_t x = 0; x < columns; ++x) {
                std::memcpy(to + x * pixelBytes, from + x * storedBytes, std::min(storedBytes, pixelBytes));
            }
        }
    };
    for (int plane = 0; plane < (planar ? image.channels : 1); ++plane) {
        for (std::size_t top = 0; top < height; top += blockHeight) {
            for (std::size_t left = 0; left < width; left += blockWidth) copyBlock(left, top, plane);
        }
    }
}

Image floatsFromHalves(const Image& halves) {
    Image image(halves.width, halves.height, halves.channels, Depth::F32);
    std::ranges::transform(halves.samples<std::uint16_t>(), image.samples<float>().begin(), glm::unpackHalf1x16);
    return image;
}

}  // namespace

Image decodeTiff(Encoded encoded) {
    const TiffFile file(encoded);
    const auto width = file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const auto height = file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    checkSize(width, height);

    const int bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const int samples = file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    const int format = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const int photometric = file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
    const bool integers = format == SAMPLEFORMAT_UINT && (bits == 8 || bits == 16);
    const bool floats = format == SAMPLEFORMAT_IEEEFP && (bits == 16 || bits == 32);
    const int colors = photometric == PHOTOMETRIC_RGB ? 3 : photometric == PHOTOMETRIC_MINISBLACK ? 1 : 0;
    constexpr int mostSamples = 16;

    if ((integers || floats) && colors > 0 && samples >= colors && samples <= mostSamples) {
        Image image(int(width), int(height), std::min(samples, colors + 1), static_cast<Depth>(bits / 8));
        copySamples(file, image);
        return floats && bits == 16 ? floatsFromHalves(image) : std::move(image);
    }
    // Palettes, YCbCr, CMYK and single bits.
    Image image(int(width), int(height), 4, Depth::U8);
    file.require(TIFFReadRGBAImageOriented(file.get(), width, height, image.samples<std::uint32_t>().data(),
                                           ORIENTATION_TOPLEFT, 1) != 0);
    return image;
}

}  // namespace tbn::formats
