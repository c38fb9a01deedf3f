#pragma once

#include <map>
#include <tuple>

#include "renderer/content/stage.hpp"

namespace tbn {

/// Turns scenes into stages. What an earlier stage still holds is shared, unless its files have changed since.
/// One thread at a time may use it.
class Library {
public:
    /// Throws Error if a file that the scene names cannot be used, and Cancelled if asked to. A texture that only a
    /// model names becomes a notice instead.
    [[nodiscard]] Stage prepare(const Scene& scene, Progress& progress);

    /// Lets what was read before these versions of some files stand in for them, since they have turned out broken.
    void tolerate(FileStamps broken) { broken_ = std::move(broken); }

private:
    template <typename Key, typename Content>
    class Shelf {
    public:
        [[nodiscard]] std::shared_ptr<const Content> find(const Key& key, const FileStamps& broken) const {
            for (auto [entry, end] = entries_.equal_range(key); entry != end; ++entry) {
                auto content = entry->second.lock();
                if (content && !anyChanged(content->stamps, broken)) return content;
            }
            return nullptr;
        }
        void put(const Key& key, const std::shared_ptr<const Content>& content) {
            if (find(key, {}) != content) entries_.emplace(key, content);
        }
        void tidy() {
            std::erase_if(entries_, [](const auto& entry) { return entry.second.expired(); });
        }

    private:
        std::multimap<Key, std::weak_ptr<const Content>> entries_;
    };

    /// A file, or a model and the number of an image in it.
    using TextureKey = std::tuple<Path, std::size_t, TextureRole, MapChoices>;
    struct TextureRequest;
    struct StampedTechnique;

    std::shared_ptr<const Technique> prepareTechnique(const std::string& nameOrFile, FileStamps& stamps);
    std::shared_ptr<const Subject> prepareSubject(const Scene& scene, const Pane& pane, const Technique& technique,
                                                  Progress& progress, FileStamps& stamps);
    std::shared_ptr<const Subject> shareIfUnchanged(Subject subject);

    Shelf<std::string, StampedTechnique> techniques_;
    Shelf<std::pair<Path, TangentSource>, Geometry> geometries_;
    Shelf<TextureKey, Texture> textures_;
    Shelf<Path, Environment> environments_;
    std::vector<std::weak_ptr<const Subject>> subjects_;
    FileStamps broken_;
};

/// Whether a stage prepared for one scene serves the other, which then differs only in how it is drawn.
[[nodiscard]] bool needSameContent(const Scene& a, const Scene& b);

/// The files that the scene itself names.
[[nodiscard]] std::vector<Path> filesOf(const Scene& scene);

}  // namespace tbn
