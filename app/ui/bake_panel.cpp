#include "app/ui/bake_panel.hpp"

#include "app/ui/widgets.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/import/import.hpp"
#include "renderer/scene/catalog.hpp"

namespace tbn::ui {
namespace {

void modelRow(const char* name, Path& model, const Workspace& workspace, FileDialog& dialog) {
    static const std::vector<std::string> sources{"Choose a file...", "The model in the window", "None"};
    ImGui::PushID(name);
    rowName(name);
    const auto picked = choose("##model", model.empty() ? "None" : model.filename().string(), sources);
    tooltip(model.string());
    ImGui::PopID();
    if (picked == 0)
        dialog.open(name, hasModelExtension, [&model](const std::vector<Path>& files) { model = files[0]; });
    if (picked == 1) model = workspace.scene().model;
    if (picked == 2) model.clear();
}

template <typename T>
void optionRow(const char* name, T& value, const std::vector<std::pair<std::string, T>>& options) {
    std::vector<std::string> names;
    std::size_t current = 0;
    for (const auto& option : options) {
        if (option.second == value) current = names.size();
        names.push_back(option.first);
    }
    ImGui::PushID(name);
    rowName(name);
    value = options[segments(current, names).value_or(current)].second;
    ImGui::PopID();
}

}  // namespace

BakePanel::Outcome BakePanel::bake(const Request& request, Progress& progress) {
    const BakedMap baked = bakeFiles({request.dense, request.light, request.cage}, request.options, progress);
    const Bytes png = encodePng(baked.map);
    progress.throwIfCancelled();
    writeFile(request.output, png);
    std::string report = describe(baked);
    for (const std::string& warning : baked.warnings) report += warning + "\n";
    return {request, report};
}

Scene BakePanel::sceneOf(const Request& request, Compare compare) {
    const std::string& technique = catalog().spaces[1];
    const Values reading = valuesFor({request.options.space, request.options.green});
    return {.model = request.light,
            .panes = {{technique, {{"normal_map", false}}, request.dense, {}, "Dense model"},
                      {technique, reading, {}, request.output, "Light model with the map"}},
            .compare = compare,
            .values = {{"difference.unit", "degrees"}, {"difference.range", Numbers{10}}}};
}

void BakePanel::drawOptions() {
    BakeOptions& options = request_.options;
    optionRow("Size", options.size,
              {{"512", {512, 512}}, {"1K", {1024, 1024}}, {"2K", {2048, 2048}}, {"4K", {4096, 4096}}});
    optionRow("Samples", options.samples, {{"1", 1}, {"4", 4}, {"16", 16}});
    optionRow("Bits", options.depth, {{"8", Depth::U8}, {"16", Depth::U16}});
    optionRow("Green", options.green, {{"OpenGL", Green::OpenGl}, {"DirectX", Green::DirectX}});
    optionRow("Space", options.space, {{"Tangent", MapKind::TangentSpace}, {"Object", MapKind::ObjectSpace}});
    rowName("Material");
    inputText("##material", options.material);
    tooltip("Bakes only the light model's faces with this material. Leave it empty for all of them.");
    rowName("Ray distance");
    float distance = float(options.maxDistance.value_or(0));
    if (ImGui::DragFloat("##distance", &distance, 0.001f, 0, 1e6f, distance > 0 ? "%.3f" : "measured")) {
        options.maxDistance = distance > 0 ? std::optional<double>(distance) : std::nullopt;
    }
    tooltip("How far apart the two surfaces may be. At 0 it is measured from the models.");
}

void BakePanel::draw(Workspace& workspace, FileDialog& dialog) {
    if (task_) return progressBar(task_->progress(), ImGui::GetContentRegionAvail().x);
    if (outcome_) {
        paragraph("Wrote " + outcome_->request.output.string(), colors::text, Font::Heading);
        paragraph(outcome_->report, colors::faint);
        static const std::vector<std::string> views{"Dense beside light", "Angular error"};
        if (const auto picked = segments(workspace.scene().compare == Compare::Difference ? 1 : 0, views)) {
            Scene scene = sceneOf(outcome_->request, picked == 0 ? Compare::SideBySide : Compare::Difference);
            if (workspace.scene().model == scene.model) scene.camera = workspace.scene().camera;
            workspace.show(scene);
        }
        if (workspace.scene().shows(Compare::Difference)) {
            paragraph("Judge it where the surface faces you. Elsewhere the two meshes are seen at different places.",
                      colors::faint);
        }
        ImGui::Separator();
    }
    modelRow("Dense model", request_.dense, workspace, dialog);
    modelRow("Light model", request_.light, workspace, dialog);
    modelRow("Cage", request_.cage, workspace, dialog);
    drawOptions();
    const bool complete = !request_.dense.empty() && !request_.light.empty();
    ImGui::BeginDisabled(!complete);
    if (wideButton("Bake...")) {
        const Path suggestion = request_.light.parent_path() / (request_.light.stem().string() + "_normal.png");
        dialog.save("Save the baked map", suggestion, [this](const Path& file) {
            request_.output = file;
            task_.emplace([request = request_](Progress& progress) { return bake(request, progress); });
        });
    }
    ImGui::EndDisabled();
    if (!complete) paragraph("Choose a dense model, and a light one with UVs in the same place.", colors::faint);
}

void BakePanel::update(Workspace& workspace, Messages& messages) {
    if (!task_ || !task_->finished()) return;
    messages.attempt([&] {
        outcome_ = task_->take();
        workspace.show(sceneOf(outcome_->request, Compare::SideBySide));
    });
    task_.reset();
}

}  // namespace tbn::ui
