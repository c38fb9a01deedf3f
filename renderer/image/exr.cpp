#include <cstring>
#include <mutex>
#include <set>
#include <thread>

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfThreading.h>

#include "renderer/image/formats.hpp"

namespace tbn::formats {
namespace {

class MemoryStream : public Imf::IStream {
public:
    explicit MemoryStream(Encoded encoded) : Imf::IStream("EXR"), encoded_(encoded) {}

    bool read(char* to, int count) override {
        if (position_ > encoded_.size() || std::uint64_t(count) > encoded_.size() - position_) {
            throw Iex::InputExc("The file is cut short.");
        }
        std::memcpy(to, encoded_.data() + position_, count);
        position_ += count;
        return position_ < encoded_.size();
    }
    std::uint64_t tellg() override { return position_; }
    void seekg(std::uint64_t position) override { position_ = position; }

private:
    Encoded encoded_;
    std::uint64_t position_ = 0;
};

/// The first layer's colour channels, or else one grey channel, and then any alpha.
std::vector<std::string> channelsToRead(const Imf::ChannelList& channels) {
    std::set<std::string> layers;
    channels.layers(layers);
    layers.insert("");
    for (const std::string& layer : layers) {
        const std::string prefix = layer.empty() ? "" : layer + ".";
        for (const std::string_view letters : {"RGBA", "RGB", "XYZ", "RG", "YA", "Y"}) {
            std::vector<std::string> names;
            for (const char letter : letters) {
                if (channels.findChannel(prefix + letter) != nullptr) names.push_back(prefix + letter);
            }
            if (names.size() < letters.size()) continue;
            if (letters == "RG") names.push_back(prefix + "B");  // OpenEXR fills a missing channel with zeros.
            return names;
        }
    }
    if (channels.begin() == channels.end()) throw damaged("EXR", "no channels");
    return {channels.begin().name()};
}

}  // namespace

Image decodeExr(Encoded encoded) try {
    static std::once_flag configured;
    std::call_once(configured, [] {
        Imf::Header::setMaxImageSize(limits::textureSide, limits::textureSide);
        Imf::Header::setMaxTileSize(limits::textureSide, limits::textureSide);
        Imf::setGlobalThreadCount(static_cast<int>(std::thread::hardware_concurrency()));
    });
    MemoryStream stream(encoded);
    Imf::InputFile file(stream);
    const Imath::Box2i window = file.header().dataWindow();
    const Imath::V2i size = window.size() + Imath::V2i(1);
    checkSize(size.x, size.y);

    const std::vector<std::string> names = channelsToRead(file.header().channels());
    Image image(size.x, size.y, static_cast<int>(names.size()), Depth::F32);
    Imf::FrameBuffer frame;
    for (std::size_t channel = 0; channel < names.size(); ++channel) {
        frame.insert(names[channel], Imf::Slice::Make(Imf::FLOAT, &image.samples<float>()[channel], window,
                                                      names.size() * sizeof(float), image.rowBytes()));
    }
    file.setFrameBuffer(frame);
    file.readPixels(window.min.y, window.max.y);
    return image;
} catch (const Iex::BaseExc& error) {
    throw damaged("EXR", error.what());
}

}  // namespace tbn::formats
