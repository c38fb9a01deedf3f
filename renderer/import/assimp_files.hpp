#pragma once

#include <assimp/DefaultIOSystem.h>

#include "renderer/import/file_search.hpp"

namespace tbn {

/// Gives assimp files as it expects them: found in any letter case, without a byte-order mark, built-in ones too.
/// Each file other than the model is noted among the model's companions.
class AssimpFiles : public Assimp::IOSystem {
public:
    explicit AssimpFiles(Model& model) : model_(model), search_(model.path) {}

    bool Exists(const char* name) const override { return !find(name).empty(); }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override { disk_.Close(stream); }
    [[nodiscard]] char getOsSeparator() const override { return disk_.getOsSeparator(); }
    bool ComparePaths(const char* a, const char* b) const override { return disk_.ComparePaths(a, b); }

private:
    [[nodiscard]] Path find(const char* name) const;

    Assimp::DefaultIOSystem disk_;
    Model& model_;
    mutable FileSearch search_;
};

}  // namespace tbn
