#include "app/commands/view_options.hpp"

#include <CLI/CLI.hpp>

#include "app/commands/console.hpp"
#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/content/opening.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/editing.hpp"

namespace tbn {
namespace {

glm::dvec3 parseVector(const char* option, const std::string& text) {
    const std::optional<Numbers> xyz = parseNumbers(text);
    if (!xyz || xyz->size() != 3) throw Error("{} {}: give three numbers, as in 0,1,5.", option, text);
    return {(*xyz)[0], (*xyz)[1], (*xyz)[2]};
}

std::string checkedTechnique(const std::string& nameOrFile) {
    const auto technique = loadTechnique(nameOrFile);
    return isTechniqueFile(nameOrFile) ? nameOrFile : technique->name;
}

Path checkedFile(const Path& file) {
    if (!isFolder(file)) checkedFileSize(file);
    return file;
}

}  // namespace

glm::ivec2 parsePair(const char* option, const std::string& text) {
    const std::optional<Numbers> xy = parseNumbers(replaceAll(lowercase(text), "x", ","));
    const auto isWhole = [](double number) { return number == std::round(number) && std::abs(number) < 1e9; };
    if (!xy || xy->size() != 2 || !std::ranges::all_of(*xy, isWhole)) {
        throw Error("{} {}: give two whole numbers, as in 1280,720.", option, text);
    }
    return {(*xy)[0], (*xy)[1]};
}

void ViewOptions::declare(CLI::App& command) {
    const auto add = [&](const char* name, std::string& text, const char* type, const char* help) {
        command.add_option(name, text, help)->type_name(type)->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    };
    command
        .add_option("files", files_,
                    "Models, textures, a sky (.hdr, .exr, a folder), techniques (.glsl), a scene (.json)")
        ->type_name("FILE");
    add("--technique", technique_, "NAME|FILE", "The only or left pane; `tbnlab list` names them");
    add("--versus", versus_, "NAME|FILE", "Adds the right pane");
    add("--compare", compare_, "MODE", "side-by-side, wipe or difference");
    add("--lesson", lesson_, "NAME", "Starts from a built-in scene");
    command.add_option("--set", assignments_, "Sets a parameter; left.NAME and right.NAME address one pane")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    add("--texture-normal", normalMap_, "FILE", "Replaces the normal map");
    add("--texture-base-color", baseColorMap_, "FILE", "Replaces the base colour");
    add("--environment", environment_, "FILE", "Replaces the sky: an equirectangular image or a folder of six faces");
    add("--resolution", resolution_, "W,H", "Of the whole picture");
    command.add_option("--samples", samples_, "Anti-aliasing; 1 is none, and 4 the default")->type_name("N");
    command.add_flag("--no-background", noBackground_, "Transparent where no surface is");
    add("--camera-position", position_, "X,Y,Z", "In world space; by default the camera frames the model");
    add("--camera-focal-point", focalPoint_, "X,Y,Z", "The point that it looks at");
    add("--camera-view-up", viewUp_, "X,Y,Z", "The direction that is up in the picture");
    command.add_option("--camera-view-angle", viewAngle_, "Vertical")->type_name("DEGREES");
}

void ViewOptions::applyPanes(Scene& scene) const {
    if (!technique_.empty()) scene.panes[0].technique = checkedTechnique(technique_);
    if (!versus_.empty() || !compare_.empty()) ensureTwoPanes(scene);
    if (!versus_.empty()) scene.panes[1].technique = checkedTechnique(versus_);
    if (compare_.empty()) return;
    const auto mode = std::ranges::find(compareNames, lowercase(compare_));
    if (mode == compareNames.end()) throw Error("--compare {}: {}", compare_, suggestion(compare_, compareNames));
    scene.compare = static_cast<Compare>(mode - compareNames.begin());
}

void ViewOptions::applyCamera(Camera& camera) const {
    if (!position_.empty()) camera.position = parseVector("--camera-position", position_);
    if (!focalPoint_.empty()) camera.focalPoint = parseVector("--camera-focal-point", focalPoint_);
    if (!viewUp_.empty()) camera.viewUp = parseVector("--camera-view-up", viewUp_);
    camera.viewAngleDegrees = viewAngle_.value_or(camera.viewAngleDegrees);
}

Scene ViewOptions::sceneFrom(Scene start) const {
    if (!lesson_.empty()) start = lessonScene(lesson_);
    Scene scene = withFiles(std::move(start), files());
    for (const std::string& remark : filesLeftOut(scene, files())) printWarning(remark);
    applyPanes(scene);
    if (!normalMap_.empty()) putTexture(scene, Slot::Normal, {checkedFile(normalMap_)});
    if (!baseColorMap_.empty()) putTexture(scene, Slot::BaseColor, {checkedFile(baseColorMap_)});
    if (!environment_.empty()) scene.environment = checkedFile(environment_);
    if (!resolution_.empty()) scene.resolution = parsePair("--resolution", resolution_);
    scene.samples = samples_.value_or(scene.samples);
    scene.transparent |= noBackground_;
    applyCamera(scene.camera);
    for (const std::string& assignment : assignments_) applyAssignment(scene, assignment);
    checkLimits(scene);
    return scene;
}

}  // namespace tbn
