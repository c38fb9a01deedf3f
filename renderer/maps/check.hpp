#pragma once

#include <functional>
#include <memory>
#include <span>

#include "renderer/base/progress.hpp"
#include "renderer/import/model.hpp"
#include "renderer/maps/report.hpp"

/// The doctor. convert.hpp applies its remedies.
namespace tbn {

struct CheckOptions {
    /// The convention that the user's engine wants. If it is given, the other one is an error; if not, DirectX earns
    /// a warning. glTF always wants OpenGL.
    std::optional<Green> green;
};

/// Supplies one of Model::images, decoded, or throws Error. It is called from several threads, once for each image.
using ImageSupplier = std::function<std::shared_ptr<const Image>(std::size_t image)>;

/// Without a supplier, it decodes the images itself.
[[nodiscard]] Report checkModel(const Model& model, Progress& progress, const ImageSupplier& supplier = {},
                                const CheckOptions& options = {});

[[nodiscard]] Report checkImage(const Image& image, const Path& path, const CheckOptions& options = {});

/// An image or a model. A file that cannot be read gives a report that says so.
[[nodiscard]] Report checkFile(const Path& path, Progress& progress, const CheckOptions& options = {});

/// Checks the files, and the images and models in and below the folders, in parallel. The reports keep that order.
[[nodiscard]] std::vector<Report> checkAll(std::span<const Path> filesAndFolders, Progress& progress,
                                           const CheckOptions& options = {});

}  // namespace tbn
