#pragma once

#include <assimp/DefaultIOSystem.h>

#include "renderer/import/file_search.hpp"

namespace tbn {

/// Gives assimp files as it expects them: found in any letter case, without a byte-order mark, built-in ones too.
/// Each file other than the model is noted among the model's companions.
class AssimpFiles : public Assimp::DefaultIOSystem {
public:
    explicit AssimpFiles(Model& model) : model_(model), search_(model.path) {}

    bool Exists(const char* name) const override { return !find(name).empty(); }
    Assimp::IOStream* Open(const char* name, const char* mode) override;

private:
    [[nodiscard]] Path find(const char* name) const;

    Model& model_;
    mutable FileSearch search_;
};

}  // namespace tbn
