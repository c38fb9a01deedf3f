#include "renderer/scene/scene_file.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/import/file_search.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn {
namespace {

using Json = nlohmann::ordered_json;
using Names = std::vector<std::string>;

constexpr const char* formatName = "tbnlab-scene";
constexpr int formatVersion = 1;

/// A value in the file, which knows its place for error messages.
class Node {
public:
    Node(const Json& json, std::string place, const Path& folder)
        : json_(&json), place_(std::move(place)), folder_(&folder) {}

    [[noreturn]] void fail(std::string_view problem) const {
        throw Error("{}{}{}", place_, place_.empty() ? "" : ": ", problem);
    }

    [[nodiscard]] Names keys() const {
        if (!json_->is_object()) fail("this must be an object, in { }.");
        Names names;
        for (const auto& item : json_->items()) names.push_back(item.key());
        return names;
    }
    void allowOnly(const Names& known) const {
        for (const std::string& key : keys()) static_cast<void>(indexIn(known, key));
    }
    [[nodiscard]] std::optional<Node> find(const std::string& key) const {
        if (!json_->contains(key)) return std::nullopt;
        return Node(json_->at(key), place_.empty() ? key : place_ + "." + key, *folder_);
    }
    [[nodiscard]] Node at(const std::string& key) const {
        if (auto node = find(key)) return *node;
        fail(fmt::format("\"{}\" is missing.", key));
    }
    [[nodiscard]] std::vector<Node> elements() const {
        if (!json_->is_array()) fail("this must be a list, in [ ].");
        std::vector<Node> nodes;
        for (const Json& item : *json_) nodes.emplace_back(item, fmt::format("{}[{}]", place_, nodes.size()), *folder_);
        return nodes;
    }

    [[nodiscard]] std::string text() const {
        if (!json_->is_string()) fail("this must be text, in quotes.");
        return json_->get<std::string>();
    }
    [[nodiscard]] bool toggle() const {
        if (!json_->is_boolean()) fail("this must be true or false.");
        return json_->get<bool>();
    }
    [[nodiscard]] double number() const {
        if (!json_->is_number()) fail("this must be a number.");
        return json_->get<double>();
    }
    [[nodiscard]] int integer() const {
        if (number() != std::round(number()) || std::abs(number()) > 1e9) fail("this must be a whole number.");
        return static_cast<int>(number());
    }
    [[nodiscard]] std::vector<Node> elements(std::size_t count) const {
        if (elements().size() != count) fail(fmt::format("this must be a list of {}.", count));
        return elements();
    }
    [[nodiscard]] glm::dvec3 vector() const {
        const std::vector<Node> xyz = elements(3);
        return {xyz[0].number(), xyz[1].number(), xyz[2].number()};
    }
    [[nodiscard]] Value value() const {
        if (json_->is_boolean()) return toggle();
        if (json_->is_string()) return text();
        if (!json_->is_array()) return Numbers{number()};
        Numbers numbers;
        for (const Node& element : elements()) numbers.push_back(element.number());
        return numbers;
    }
    [[nodiscard]] std::size_t indexIn(const Names& known, const std::string& name) const {
        const auto found = std::ranges::find(known, name);
        if (found == known.end()) fail(fmt::format("\"{}\" is not known here. {}", name, suggestion(name, known)));
        return found - known.begin();
    }
    [[nodiscard]] Path path() const {
        Path named = replaceAll(text(), "\\", "/");
        if (isBuiltin(named)) return named;
        const Path found = FileSearch({}).findByPath(*folder_, text());
        return (found.empty() ? *folder_ / named : found).lexically_normal();
    }

private:
    const Json* json_;
    std::string place_;
    const Path* folder_;
};

/// The folder with its links resolved, so that ".." from it means what it says.
Path folderOf(const Path& file) {
    if (isBuiltin(file)) return file.parent_path();
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file).parent_path());
}

template <typename Read>
auto readJsonFile(const Path& file, const Read& read) {
    const std::string text = readText(file);
    try {
        const Json json = Json::parse(text);
        return read(Node(json, "", folderOf(file)));
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw Error("{}: this is not valid JSON:{}", file.string(), what.substr(what.find(']') + 1));
    } catch (const Error& error) {
        throw Error("{}: {}", file.string(), error.what());
    }
}

/// A value may be meant for a technique that is not shown, so any built-in one may vouch for it. Users change their
/// own techniques, so beside one of those nothing is refused.
void checkValue(const Node& node, const std::string& name, std::span<const Pane> panes) {
    if (std::ranges::any_of(panes, isTechniqueFile, &Pane::technique)) return;
    Names candidates;
    for (const Pane& pane : panes) candidates.push_back(pane.technique);
    candidates.insert(candidates.end(), catalog().techniques.begin(), catalog().techniques.end());
    const Parameter* refusing = nullptr;
    for (const std::string& technique : candidates) {
        const Parameter* parameter = loadTechnique(technique)->find(name);
        if (parameter != nullptr && parameter->accepts(node.value())) return;
        if (refusing == nullptr) refusing = parameter;
    }
    if (refusing != nullptr) node.fail(fmt::format("this must be {}.", refusing->expectation()));
    node.fail(unknownParameter(std::array{loadTechnique(candidates.front()).get()}, name));
}

Values readValues(const std::optional<Node>& node, std::span<const Pane> panes) {
    Values values;
    for (const std::string& name : node ? node->keys() : Names{}) {
        checkValue(node->at(name), name, panes);
        values[name] = node->at(name).value();
    }
    return values;
}

Pane readPane(const Node& node) {
    node.allowOnly({"technique", "values", "model", "normal_map", "title"});
    const Node technique = node.at("technique");
    Pane pane{technique.text()};
    if (isTechniqueFile(pane.technique)) {
        pane.technique = technique.path().string();
    } else {
        pane.technique = catalog().techniques[technique.indexIn(catalog().techniques, lowercase(pane.technique))];
    }
    pane.values = readValues(node.find("values"), {&pane, 1});
    if (const auto model = node.find("model")) pane.model = model->path();
    if (const auto map = node.find("normal_map")) pane.normalMap = map->path();
    if (const auto title = node.find("title")) pane.title = title->text();
    return pane;
}

Camera readCamera(const Node& node) {
    node.allowOnly({"position", "focal_point", "view_up", "view_angle"});
    Camera camera;
    if (const auto position = node.find("position")) camera.position = position->vector();
    if (const auto point = node.find("focal_point")) camera.focalPoint = point->vector();
    if (const auto up = node.find("view_up")) camera.viewUp = up->vector();
    if (const auto angle = node.find("view_angle")) camera.viewAngleDegrees = angle->number();
    return camera;
}

LooseTextures readTextures(const Node& node) {
    LooseTextures textures;
    for (const std::string& slot : node.keys()) {
        const Node entry = node.at(slot);
        entry.allowOnly({"file", "channel"});
        LooseTexture texture{entry.at("file").path()};
        if (const auto channel = entry.find("channel")) texture.channel = channel->integer();
        if (texture.channel < 0 || texture.channel > 3) entry.fail("the channel must be from 0 to 3.");
        textures[static_cast<Slot>(node.indexIn(slotNames, slot))] = texture;
    }
    return textures;
}

Lesson readLesson(const Node& node) {
    node.allowOnly({"title", "text", "formula", "try", "try_text"});
    const auto text = [&](const char* key) { return node.find(key) ? node.at(key).text() : ""; };
    return {text("title"), text("text"), text("formula"), text("try"), text("try_text")};
}

Scene sceneFrom(const Node& root) {
    if (!root.find("format") || root.at("format").text() != formatName) {
        root.fail(fmt::format(R"(this is not a saved scene, which has "format": "{}".)", formatName));
    }
    if (const int version = root.at("version").integer(); version != formatVersion) {
        root.fail(fmt::format("it is in version {} of the format, and this program reads version {}. Update TBN Lab.",
                              version, formatVersion));
    }
    root.allowOnly({"format", "version", "model", "textures", "environment", "panes", "compare", "values", "camera",
                    "resolution", "samples", "transparent", "lesson"});
    Scene scene{.model = root.at("model").path()};
    const std::vector<Node> panes = root.at("panes").elements();
    if (panes.empty() || panes.size() == 3 || panes.size() > 4) root.at("panes").fail("there must be 1, 2 or 4.");
    std::ranges::transform(panes, std::back_inserter(scene.panes), readPane);
    scene.values = readValues(root.find("values"), scene.panes);
    if (const auto node = root.find("textures")) scene.textures = readTextures(*node);
    if (const auto node = root.find("environment")) scene.environment = node->path();
    if (const auto node = root.find("compare")) scene.compare = Compare(node->indexIn(compareNames, node->text()));
    if (const auto node = root.find("camera")) scene.camera = readCamera(*node);
    if (const auto node = root.find("resolution")) {
        scene.resolution = {node->elements(2)[0].integer(), node->elements(2)[1].integer()};
    }
    if (const auto node = root.find("samples")) scene.samples = node->integer();
    if (const auto node = root.find("transparent")) scene.transparent = node->toggle();
    if (const auto node = root.find("lesson")) scene.lesson = readLesson(*node);
    checkLimits(scene);
    return scene;
}

Json jsonOf(glm::dvec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// Leaves out what a technique that is no longer shown left behind, unless it is built in.
Json jsonOf(const Values& values, std::span<const Pane> panes) {
    Json json = Json::object();
    for (const auto& entry : values) {
        const auto* numbers = std::get_if<Numbers>(&entry.second);
        const Json item = numbers != nullptr && numbers->size() == 1
                              ? Json(numbers->front())
                              : std::visit([](const auto& held) { return Json(held); }, entry.second);
        try {
            checkValue(Node(item, "", {}), entry.first, panes);
            json[entry.first] = item;
        } catch (const Error&) {
            continue;
        }
    }
    return json;
}

Json jsonOf(const Scene& scene, const Path& folder) {
    const auto relative = [&](const Path& path) {
        return (isBuiltin(path) ? path : (folderOf(path) / path.filename()).lexically_proximate(folder))
            .generic_string();
    };
    Json json{{"format", formatName}, {"version", formatVersion}, {"model", relative(scene.model)}};
    for (const auto& entry : scene.textures) {
        json["textures"][slotNames[std::size_t(entry.first)]] = {{"file", relative(entry.second.file)},
                                                                 {"channel", entry.second.channel}};
    }
    if (!scene.environment.empty()) json["environment"] = relative(scene.environment);
    for (const Pane& pane : scene.panes) {
        Json entry{{"technique", pane.technique}};
        if (isTechniqueFile(pane.technique)) {
            const std::string path = relative(pane.technique);
            entry["technique"] = isTechniqueFile(path) ? path : "./" + path;
        }
        if (!pane.values.empty()) entry["values"] = jsonOf(pane.values, {&pane, 1});
        if (!pane.model.empty()) entry["model"] = relative(pane.model);
        if (!pane.normalMap.empty()) entry["normal_map"] = relative(pane.normalMap);
        if (!pane.title.empty()) entry["title"] = pane.title;
        json["panes"].push_back(entry);
    }
    json["compare"] = compareNames[std::size_t(scene.compare)];
    json["values"] = jsonOf(scene.values, scene.panes);
    if (scene.camera.position) json["camera"]["position"] = jsonOf(*scene.camera.position);
    if (scene.camera.focalPoint) json["camera"]["focal_point"] = jsonOf(*scene.camera.focalPoint);
    json["camera"]["view_up"] = jsonOf(scene.camera.viewUp);
    json["camera"]["view_angle"] = scene.camera.viewAngleDegrees;
    json["resolution"] = {scene.resolution.x, scene.resolution.y};
    json["samples"] = scene.samples;
    json["transparent"] = scene.transparent;
    if (const auto& lesson = scene.lesson) {
        json["lesson"] = {{"title", lesson->title},
                          {"text", lesson->text},
                          {"formula", lesson->formula},
                          {"try", lesson->tryParameter},
                          {"try_text", lesson->tryText}};
    }
    return json;
}

}  // namespace

Scene readScene(const Path& file) {
    return readJsonFile(file, sceneFrom);
}

void writeScene(const Path& file, const Scene& scene) {
    try {
        writeText(file, jsonOf(scene, folderOf(file)).dump(2) + "\n");
    } catch (const Json::type_error&) {
        throw Error("{}: the name of one of the scene's files is not UTF-8. Rename it and save again.", file.string());
    }
}

Catalog readCatalog(const Path& file) {
    return readJsonFile(file, [](const Node& root) {
        const auto names = [&](const char* key) {
            Names list;
            for (const Node& node : root.at(key).elements()) list.push_back(node.text());
            return list;
        };
        Catalog read{.techniques = names("techniques"),
                     .spaces = {names("spaces").at(0), names("spaces").at(1)},
                     .keySliders = names("key_sliders"),
                     .lessons = names("lessons"),
                     .layoutLesson = root.at("layout_lesson").text(),
                     .textureShape = root.at("texture_shape").path(),
                     .sky = root.at("sky").path()};
        for (const Node& shape : root.at("shapes").elements()) read.shapes.push_back(shape.path());
        return read;
    });
}

}  // namespace tbn
