#include "renderer/import/obj_model.hpp"

#include <algorithm>
#include <map>

#include <glm/common.hpp>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "renderer/base/error.hpp"
#include "renderer/base/parallel.hpp"
#include "renderer/base/text.hpp"
#include "renderer/import/mesh_building.hpp"
#include "renderer/import/mtl.hpp"
#include "renderer/import/obj_text.hpp"
#include "renderer/import/older_materials.hpp"

namespace tbn {
namespace {

/// The faces of one object that have one material.
struct Group {
    std::string object;
    std::string material;
    std::vector<glm::ivec3> vertices;    ///< Its distinct corners.
    std::vector<std::uint32_t> earlier;  ///< For each, the one before it at the same position.
    std::vector<std::uint32_t> corners;
    std::vector<std::uint32_t> faceSizes;
};

/// Joins the pieces of a file, in order.
class ObjBuilder {
public:
    explicit ObjBuilder(const Path& path) : path_(path), budget_(path) {}

    void add(ObjPiece piece) {
        if (piece.badLine) {
            throw Error("{}:{}: this line cannot be read: {}.", path_.string(), all_.lineCount + piece.badLine->number,
                        piece.badLine->cause);
        }
        const glm::ivec3 before = counts();
        for (const glm::uvec2 where : piece.relative) {
            int& number = piece.corners[where.x][static_cast<int>(where.y)];
            number += before[static_cast<int>(where.y)];
            if (number == 0) number = -1;  // It is before the first, and not absent.
        }
        const auto append = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
        if (!piece.colors.empty()) all_.colors.resize(all_.positions.size(), glm::vec3(1));
        append(all_.colors, piece.colors);
        append(all_.positions, piece.positions);
        append(all_.uvs, piece.uvs);
        append(all_.normals, piece.normals);
        append(all_.libraries, piece.libraries);
        all_.lineCount += piece.lineCount;
        latest_.resize(all_.positions.size());
        addFaces(piece);
    }

    Model finish(bool endsMidLine) {
        Model model{.path = path_};
        if (endsMidLine && !latest_.empty() && latest_.back().group == none) {
            model.warnings.emplace_back("It ends mid-line with vertices that no face uses, so it may be cut short.");
        }
        if (!all_.colors.empty()) all_.colors.resize(all_.positions.size(), glm::vec3(1));
        const bool colorsAreBytes = std::ranges::any_of(all_.colors, [](glm::vec3 c) { return c.r + c.g + c.b > 6; });
        colorScale_ = colorsAreBytes ? 1 / 255.0f : 1;

        MtlMaterials materials(model, all_.libraries);
        for (const Group& group : groups_) {
            model.parts.push_back({group.object, {}, materials.add(group.material), {glm::dmat4(1)}});
        }
        parallelFor(groups_.size(), 1, [&](std::size_t i) { model.parts[i].mesh = meshOf(std::move(groups_[i])); });
        return model;
    }

private:
    static constexpr std::uint32_t none = ~0U;

    /// The last vertex made at a position.
    struct Latest {
        std::uint32_t group = none;
        std::uint32_t vertex = none;
    };

    [[nodiscard]] glm::ivec3 counts() const { return {all_.positions.size(), all_.uvs.size(), all_.normals.size()}; }

    void addFaces(const ObjPiece& piece) {
        auto change = piece.changes.begin();
        const glm::ivec3* corners = piece.corners.data();
        std::uint64_t triangles = 0;
        for (std::size_t face = 0;; ++face) {
            for (; change != piece.changes.end() && change->face == face; ++change) {
                (change->isMaterial ? material_ : object_) = change->name;
                current_ = none;
            }
            if (face == piece.faceSizes.size()) break;
            if (current_ == none) {
                current_ = numbers_.try_emplace({object_, material_}, groups_.size()).first->second;
                if (current_ == groups_.size()) groups_.push_back({object_, material_});
            }
            Group& group = groups_[current_];
            const std::uint32_t size = piece.faceSizes[face];
            for (std::uint32_t i = 0; i < size; ++i) group.corners.push_back(vertexOf(*corners++, group));
            group.faceSizes.push_back(size);
            triangles += std::max(size, 2U) - 2;
        }
        budget_.add(triangles, 1);
    }

    /// Looks only a few vertices back, to stay linear at the tip of a fine cone. Welding finds what this misses.
    std::uint32_t vertexOf(glm::ivec3 corner, Group& group) {
        Latest unknown;
        Latest& latest = corner.x > 0 && corner.x <= std::ssize(latest_) ? latest_[corner.x - 1] : unknown;
        const std::uint32_t last = latest.group == current_ ? latest.vertex : none;
        for (std::uint32_t vertex = last, steps = 0; vertex != none && steps < 8; ++steps) {
            if (group.vertices[vertex] == corner) return vertex;
            vertex = group.earlier[vertex];
        }
        latest = {current_, static_cast<std::uint32_t>(group.vertices.size())};
        group.vertices.push_back(corner);
        group.earlier.push_back(last);
        return latest.vertex;
    }

    /// Empty if no vertex has a value.
    template <typename T>
    std::vector<T> gather(const Group& group, int component, const std::vector<T>& values) const {
        const bool isPosition = component == 0;
        // Some exporters number UVs and normals that they do not write.
        if (!isPosition && values.empty()) return {};
        std::vector<T> gathered;
        for (std::size_t vertex = 0; vertex < group.vertices.size(); ++vertex) {
            const int number = group.vertices[vertex][component];
            if (number == 0 && !isPosition) continue;
            if (number <= 0 || number > std::ssize(values)) {
                throw Error("{}: a face uses {} {}, but the file has {}. Export or download it again.", path_.string(),
                            std::array{"vertex", "UV", "normal"}[component], number, values.size());
            }
            gathered.resize(group.vertices.size());
            gathered[vertex] = values[number - 1];
        }
        return gathered;
    }

    [[nodiscard]] Mesh meshOf(Group group) const {
        Mesh mesh{.positions = gather(group, 0, all_.positions),
                  .normals = gather(group, 2, all_.normals),
                  .uvs = {gather(group, 1, all_.uvs)}};
        if (!all_.colors.empty()) {
            for (const glm::vec3 srgb : gather(group, 0, all_.colors)) {
                mesh.colors.push_back(linearColor({srgb * colorScale_, 1}));
            }
        }
        if (std::ranges::all_of(group.faceSizes, [](std::uint32_t size) { return size == 3; })) {
            mesh.indices = std::move(group.corners);
        } else {
            std::span<const std::uint32_t> corners = group.corners;
            for (const std::uint32_t size : group.faceSizes) {
                addPolygon(mesh, corners.first(size));
                corners = corners.subspan(size);
            }
        }
        // A mesh that shares its vertices has about half as many as triangles.
        if (mesh.positions.size() > mesh.triangleCount()) weldVertices(mesh);
        return mesh;
    }

    Path path_;
    SizeBudget budget_;
    ObjPiece all_;  ///< Without faces.
    float colorScale_ = 1;
    std::vector<Latest> latest_;
    std::vector<Group> groups_;
    std::map<std::pair<std::string, std::string>, std::uint32_t> numbers_;
    std::string object_;
    std::string material_;
    std::uint32_t current_ = none;
};

/// Cuts a file into pieces of whole lines.
class PieceReader {
public:
    explicit PieceReader(const Path& path) : path_(path), size_(checkedFileSize(path)) {}

    [[nodiscard]] bool done() const { return offset_ == size_; }
    [[nodiscard]] float fraction() const { return static_cast<float>(offset_) / static_cast<float>(size_); }

    std::string next() {
        std::string text;
        for (std::uint64_t wanted = 256 << 10; text.empty(); wanted *= 2) {
            text.resize(std::min(wanted, size_ - offset_));
            readFilePart(path_, offset_, std::as_writable_bytes(std::span(text)));
            if (offset_ + text.size() < size_) text.resize(wholeObjLines(text));
        }
        offset_ += text.size();
        if (offset_ > text.size()) return text;
        requireUtf8(std::string_view(text).substr(0, 16), path_);
        return std::string(withoutByteOrderMark(text));
    }

private:
    Path path_;
    std::uint64_t size_;
    std::uint64_t offset_ = 0;
};

}  // namespace

Model readObj(const Path& path, Progress& progress) {
    PieceReader reader(path);
    ObjBuilder builder(path);
    bool endsMidLine = false;
    const auto read = [&](tbb::flow_control& flow) {
        if (reader.done()) {
            flow.stop();
            return std::string();
        }
        progress.report(readingStage, reader.fraction());
        std::string text = reader.next();
        endsMidLine = !text.ends_with('\n') && !text.ends_with('\r');
        return text;
    };
    constexpr auto inOrder = tbb::filter_mode::serial_in_order;
    tbb::parallel_pipeline(
        std::size_t{2} * tbb::this_task_arena::max_concurrency(),
        tbb::make_filter<void, std::string>(inOrder, read) &
            tbb::make_filter<std::string, ObjPiece>(tbb::filter_mode::parallel, &parseObjPiece) &
            tbb::make_filter<ObjPiece, void>(inOrder, [&](ObjPiece piece) { builder.add(std::move(piece)); }));
    return builder.finish(endsMidLine);
}

}  // namespace tbn
