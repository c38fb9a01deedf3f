#include "renderer/import/worker.hpp"

#include <cstdlib>
#include <system_error>
#include <type_traits>

#include "renderer/base/error.hpp"
#include "renderer/import/assimp_model.hpp"
#include "renderer/import/import.hpp"
#include "renderer/import/mesh_building.hpp"
#include "renderer/os/child_process.hpp"

namespace tbn {
namespace {

constexpr std::string_view workerFlag = "--import-worker";

/// Sends a model or receives one: the same walk serves both ends, and `Carry` moves the bytes of each field.
template <typename Carry>
class Transfer {
public:
    explicit Transfer(Carry carry) : carry_(std::move(carry)) {}

    template <typename... T>
    void operator()(T&... fields) {
        (field(fields), ...);
    }

private:
    template <typename T>
        requires std::is_trivially_copyable_v<T>
    void field(T& value) {
        carry_(std::as_writable_bytes(std::span(&value, 1)));
    }

    template <typename List>
        requires requires(List list) { list.resize(0); }
    void field(List& list) {
        std::size_t size = list.size();
        field(size);
        list.resize(size);
        if constexpr (std::is_trivially_copyable_v<typename List::value_type>) {
            carry_(std::as_writable_bytes(std::span(list)));
        } else {
            for (auto& item : list) field(item);
        }
    }

    void field(Path& path) {
        Path::string_type text = path.native();
        field(text);
        path = text;
    }

    void field(ImageSource& image) {
        Bytes bytes = image.embedded ? *image.embedded : Bytes();
        (*this)(image.name, image.path, image.placesTried, bytes);
        if (!bytes.empty()) image.embedded = std::make_shared<const Bytes>(std::move(bytes));
    }

    // Naming every member makes a new one a compile error here.
    void field(Material& material) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l] = material;
        (*this)(a, b, c, d, e, f, g, h, i, j, k, l);
    }

    void field(Part& part) {
        auto& [name, mesh, material, worldFromObject, gltfPrimitive] = part;
        forEachAttribute(mesh, [this](auto& values) { this->field(values); });
        (*this)(name, mesh.indices, mesh.startsQuad, material, worldFromObject, gltfPrimitive);
    }

    void field(Model& model) {
        auto& [a, b, c, d, e, f, g] = model;
        (*this)(a, b, c, d, e, f, g);
    }

    Carry carry_;
};

class Watch {
public:
    Watch(const Path& path, Allowance allowance, Progress& progress)
        : path_(path), allowance_(allowance), progress_(progress), child_({std::string(workerFlag), path.string()}) {}

    void receive(std::span<std::byte> into) {
        while (!into.empty()) {
            progress_.throwIfCancelled();
            const std::optional<std::size_t> count = child_.receive(into, std::chrono::milliseconds(20));
            if (!count) throw stopped("crashed");
            into = into.subspan(*count);
            if (*count > 0) continue;
            const os::ChildProcess::Usage usage = child_.usage();
            if (usage.cpuSeconds > allowance_.cpuSeconds) throw stopped("got stuck");
            if (usage.residentBytes > allowance_.residentBytes) throw stopped("took too much memory");
        }
    }

private:
    [[nodiscard]] Error stopped(std::string_view how) const {
        return Error("{}: the importer {} on it, so it is probably damaged. Export it again, as glTF if you can.",
                     path_.string(), how);
    }

    const Path& path_;
    Allowance allowance_;
    Progress& progress_;
    os::ChildProcess child_;
};

}  // namespace

Allowance allowanceFor(std::uint64_t fileBytes) {
    return {.cpuSeconds = 10 + 2 * static_cast<double>(fileBytes) / (1 << 20),
            .residentBytes = (std::uint64_t{1} << 30) + 200 * fileBytes};
}

Model readInWorker(const Path& path, Allowance allowance, Progress& progress) {
    std::string error;
    Model model;
    try {
        Watch watch(path, allowance, progress);
        Transfer([&](std::span<std::byte> bytes) { watch.receive(bytes); })(error, model);
    } catch (const std::system_error& failure) {
        throw Error("{}: the importer cannot be started: {}.", path.string(), failure.code().message());
    }
    if (!error.empty()) throw Error("{}", error);
    return model;
}

std::optional<int> runImportWorker(std::span<char*> arguments) {
    if (arguments.size() != 3 || arguments[1] != workerFlag) return std::nullopt;
    os::becomeChild();
    std::string error;
    Model model;
    try {
        model = readWithAssimp(arguments[2]);
    } catch (const Error& failure) {
        error = failure.what();
    }
    Transfer send(&os::sendToParent);
    send(error, model);
    return EXIT_SUCCESS;
}

}  // namespace tbn
