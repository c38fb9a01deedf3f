#include "app/ui/doctor_panel.hpp"

#include <numeric>

#include <fmt/core.h>

#include "app/ui/widgets.hpp"
#include "renderer/base/text.hpp"

namespace tbn::ui {
namespace {

ImVec4 colorOf(Severity severity) {
    return severity == Severity::Error     ? colors::error
           : severity == Severity::Warning ? colors::warning
                                           : colors::faint;
}

std::shared_ptr<const Highlight> highlightOf(const Finding& finding, const Model& model) {
    Highlight highlight;
    for (const Place& place : finding.places) {
        if (place.part >= model.parts.size()) continue;
        std::vector<std::uint32_t>& triangles = highlight[place.part] = place.triangles;
        if (!triangles.empty()) continue;
        triangles.resize(model.parts[place.part].mesh.triangleCount());
        std::iota(triangles.begin(), triangles.end(), 0);
    }
    return highlight.empty() ? nullptr : std::make_shared<const Highlight>(std::move(highlight));
}

}  // namespace

DoctorPanel::Patient DoctorPanel::patientIn(const Workspace& workspace) {
    const Scene& scene = workspace.scene();
    const Pane& pane = scene.panes[scene.shownPanes() - 1];
    const Subject& subject = *workspace.stage().panes[scene.shownPanes() - 1].subject;
    Patient patient{scene.modelOf(pane), scene.texturesOf(pane), subject.geometry->stamps};
    for (const ImageSource& image : subject.geometry->model.images) patient.stamps.push_back(stampOf(image.path));
    for (const auto& entry : patient.textures) patient.stamps.push_back(stampOf(entry.second.file));
    return patient;
}

void DoctorPanel::update(Workspace& workspace, Messages& messages) {
    if (checking_ && checking_->finished()) {
        if (!checking_->progress().cancelled()) messages.attempt([&] { diagnosis_ = checking_->take(); });
        checking_.reset();
    }
    if (saving_ && saving_->finished()) {
        messages.attempt([&] {
            const Conversion conversion = saving_->take();
            messages.status = "Saved " + savedFile_.string();
            savedReport_ = fmt::format("Saved {}. {} {}", savedFile_.filename().string(), join(conversion.changes, " "),
                                       join(conversion.warnings, " "));
        });
        saving_.reset();
    }
    if (!workspace.ready() || generation_ == workspace.generation()) return;
    Patient patient = patientIn(workspace);
    // A check that is no longer wanted ends by itself, so that the window never waits for it.
    if (checking_ && (patient != patient_ || checking_->progress().cancelled())) return checking_->progress().cancel();
    generation_ = workspace.generation();
    if (patient == patient_ && (diagnosis_ || checking_)) return;

    patient_ = std::move(patient);
    diagnosis_.reset();
    savedReport_.clear();
    selected_.reset();
    highlight_.reset();
    undivided_.reset();
    checking_.emplace([model = patient_.model, textures = patient_.textures](Progress& progress) {
        return diagnose(model, textures, progress);
    });
}

std::size_t DoctorPanel::problems() const {
    return diagnosis_ ? diagnosis_->report.count(Severity::Error) + diagnosis_->report.count(Severity::Warning) : 0;
}

void DoctorPanel::select(Workspace& workspace, std::optional<std::size_t> index) {
    selected_ = index;
    highlight_.reset();
    if (const auto earlier = std::exchange(undivided_, std::nullopt)) {
        workspace.edit([earlier](Scene& scene) {
            scene.panes = earlier->panes;
            scene.compare = earlier->compare;
        });
        undivided_ = index ? earlier : std::nullopt;
    }
    if (!index) return;

    const Finding& finding = diagnosis_->report.findings[*index];
    if (const auto preview = previewOf(diagnosis_->report, finding)) {
        if (!undivided_) undivided_ = workspace.scene();
        workspace.edit([preview](Scene& scene) { showBeforeAndAfter(scene, *preview); });
    } else {
        const Subject& subject = *workspace.stage().panes[workspace.scene().shownPanes() - 1].subject;
        highlight_ = highlightOf(finding, subject.geometry->model);
    }
}

void DoctorPanel::drawFinding(Workspace& workspace, std::size_t index) {
    const Finding& finding = diagnosis_->report.findings[index];
    const bool selected = selected_ == index;
    const bool previewed = previewOf(diagnosis_->report, finding).has_value();
    ImGui::Separator();
    ImGui::BeginGroup();
    text(fmt::format("{}: {}", nameOf(finding.severity), finding.code), colorOf(finding.severity), Font::Heading);
    paragraph(finding.message);
    paragraph(finding.fix, colors::faint);
    ImGui::EndGroup();
    if (!previewed && finding.places.empty()) return;

    bool clicked = ImGui::IsItemClicked();
    ImGui::PushID(int(index));
    clicked |= wideButton(selected ? "Stop showing it" : previewed ? "Show before and after" : "Show where");
    ImGui::PopID();
    if (clicked) select(workspace, selected ? std::nullopt : std::optional(index));
}

void DoctorPanel::drawSaveButtons(FileDialog& dialog) {
    if (saving_) return progressBar(saving_->progress(), ImGui::GetContentRegionAvail().x);
    const auto offer = [&](const Path& input, const char* extension) {
        if (!wideButton(fmt::format("Save {} fixed, as {}...", input.filename().string(), extension))) return;
        const Path suggestion = input.parent_path() / (input.stem().string() + "_fixed" + extension);
        dialog.save("Save with every fix applied", suggestion, [this, input](const Path& output) {
            savedFile_ = output;
            // The dialog has asked before replacing a file.
            saving_.emplace([input, output](Progress& progress) {
                return convertFile(input, output, {.fix = true, .overwrite = true}, progress);
            });
        });
    };
    for (const Path& map : diagnosis_->fixableMaps) offer(map, ".png");
    if (diagnosis_->modelFixable) offer(patient_.model, ".glb");
}

void DoctorPanel::draw(Workspace& workspace, FileDialog& dialog) {
    if (!diagnosis_) return paragraph(checking_ ? "Checking..." : "The check did not finish.", colors::faint);
    const Report& report = diagnosis_->report;
    drawSaveButtons(dialog);
    if (!savedReport_.empty()) paragraph(savedReport_, colors::good);
    for (const MapReport& map : report.maps) paragraph(map.name + ": " + summaryOf(map.verdict), colors::faint);
    if (problems() == 0) paragraph("Nothing is wrong with this model or its normal maps.", colors::good);
    for (std::size_t i = 0; i < report.findings.size(); ++i) drawFinding(workspace, i);
}

}  // namespace tbn::ui
