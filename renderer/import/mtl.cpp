#include "renderer/import/mtl.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "renderer/base/error.hpp"
#include "renderer/base/text.hpp"
#include "renderer/import/older_materials.hpp"

namespace tbn {
namespace {

/// Removes the first word from the text and returns it.
std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trim(text.substr(word.size()));
    return word;
}

/// Removes up to `most` numbers from the start of the text. A comma can only be a decimal one here.
std::vector<float> takeNumbers(std::string_view& text, std::size_t most) {
    std::vector<float> numbers;
    for (std::string_view rest = text; numbers.size() < most && !rest.empty(); text = rest) {
        const std::string word = replaceAll(replaceAll(takeWord(rest), ",", "."), "+", "");
        float number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc() || end != word.data() + word.size() || !std::isfinite(number)) break;
        numbers.push_back(number);
    }
    return numbers;
}

struct MapStatement {
    std::string file;
    TextureUse use;
    float bumpMultiplier = 1;
};

/// Options may stand before or after the file's name, which may have spaces.
MapStatement parseMap(std::string_view text) {
    static const std::set<std::string> withOneWord = {"-blendu", "-blendv", "-cc", "-type", "-colorspace"};
    static const std::set<std::string> withNumbers = {"-bm", "-boost", "-mm", "-o", "-s", "-t", "-texres"};
    MapStatement map;
    const char* nameStart = nullptr;
    while (!text.empty()) {
        const std::string_view word = takeWord(text);
        const std::string option = lowercase(word);
        if (withNumbers.contains(option)) {
            const std::vector<float> numbers = takeNumbers(text, option == "-bm" ? 1 : 3);
            for (int axis = 0; axis < std::min<int>(std::ssize(numbers), 2); ++axis) {
                if (option == "-bm") map.bumpMultiplier = numbers[axis];
                if (option == "-s") map.use.textureFromUv[axis][axis] = numbers[axis];
                if (option == "-o") map.use.textureFromUv[2][axis] = numbers[axis];
            }
        } else if (option == "-clamp") {
            if (lowercase(takeWord(text)) == "on") map.use.wrap = {Wrap::Clamp, Wrap::Clamp};
        } else if (option == "-imfchan") {
            const std::size_t channel = std::string_view("rgbm").find(lowercase(takeWord(text)));
            map.use.channel = channel < 4 ? static_cast<int>(channel) : 0;
        } else if (withOneWord.contains(option)) {
            takeWord(text);
        } else if (word == "#" && nameStart != nullptr) {
            break;
        } else {
            if (nameStart == nullptr) nameStart = word.data();
            map.file.assign(nameStart, word.data() + word.size());
        }
    }
    return map;
}

}  // namespace

MtlMaterials::MtlMaterials(Model& model, std::span<const std::string> libraries) : model_(model), search_(model.path) {
    std::set<std::string> missing;
    for (const std::string& line : libraries) {
        // The line is one name with spaces, or several names.
        std::vector<std::string_view> names{line};
        if (search_.companion(line).empty() && lowercase(line).find(".mtl ") != std::string::npos) {
            names = split(line, ' ');
        }
        for (const std::string_view name : names) {
            if (const Path found = search_.companion(name); !found.empty()) {
                read(found);
            } else if (extensionOf(name) == ".mtl" || names.size() == 1) {
                missing.emplace(name);
            }
        }
    }
    if (model.companions.empty()) {
        const Path namesake = search_.companion(model.path.stem().string() + ".mtl");
        if (!namesake.empty()) read(namesake);
        if (!namesake.empty()) missing.clear();
    }
    for (const std::string& name : missing) {
        model.warnings.push_back(fmt::format("Its material library \"{}\" is missing. Put it beside the model.", name));
    }
    lacksLibrary_ = !missing.empty();
}

void MtlMaterials::read(const Path& library) {
    if (std::ranges::count(model_.companions, library) > 0) return;
    model_.companions.push_back(library);
    const Bytes bytes = readFile(library);
    requireUtf8(asText(bytes).substr(0, 16), library);
    const std::string text = replaceAll(withoutByteOrderMark(asText(bytes)), "\r", "\n");
    Definition* definition = nullptr;
    for (std::string_view line : split(text, '\n')) {
        line = trim(line);
        const std::string keyword = lowercase(takeWord(line));
        if (keyword == "newmtl") {
            definition = &(definitions_[std::string(line)] = {library, text.starts_with("# Blender")});
        } else if (definition != nullptr) {
            definition->statements[keyword] = line;
        }
    }
}

std::size_t MtlMaterials::add(const std::string& name) {
    const auto [entry, isNew] = numbers_.try_emplace(name, model_.materials.size());
    if (!isNew) return entry->second;
    auto found = definitions_.find(name);
    if (found == definitions_.end()) {
        // A file with one material may never name it.
        found = std::ranges::find_if(definitions_, [&](const auto& other) {
            return name.empty() ? definitions_.size() == 1 : lowercase(other.first) == lowercase(name);
        });
    }
    if (found == definitions_.end() && !name.empty() && !lacksLibrary_ && !model_.companions.empty()) {
        model_.warnings.push_back(fmt::format("Its material \"{}\" is in no material library.", name));
    }
    model_.materials.push_back(convert(found != definitions_.end() ? found->second : Definition{}));
    model_.materials.back().name = name;
    return entry->second;
}

Material MtlMaterials::convert(const Definition& definition) {
    const auto statement = [&](const std::string& keyword) {
        const auto found = definition.statements.find(keyword);
        return found != definition.statements.end() ? std::string_view(found->second) : std::string_view();
    };
    const auto color = [&](const std::string& keyword) -> std::optional<glm::vec3> {
        std::string_view text = statement(keyword);
        const std::vector<float> numbers = takeNumbers(text, 3);
        if (numbers.empty()) return std::nullopt;
        return numbers.size() == 3 ? glm::vec3(numbers[0], numbers[1], numbers[2]) : glm::vec3(numbers[0]);
    };
    const auto number = [&](const std::string& keyword) {
        const std::optional<glm::vec3> numbers = color(keyword);
        return numbers ? std::optional(numbers->x) : std::nullopt;
    };

    OlderMaterial older;
    older.diffuse = color("kd");
    older.mapReplacesDiffuse = false;
    older.emission = color("ke");
    older.opacity = number("d").value_or(1 - number("tr").value_or(0));
    older.shininess = number("ns");
    older.roughness = number("pr");
    older.metallic = number("pm");
    older.isFromBlender = definition.isFromBlender;
    if (older.isFromBlender && older.shininess && !older.roughness) {
        older.roughness = 1 - std::sqrt(std::clamp(*older.shininess / 1000, 0.0f, 1.0f));
    }
    const auto map = [&](Slot slot, std::initializer_list<const char*> keywords, bool onlyIfNamedSo = false) {
        for (const char* keyword : keywords) {
            MapStatement parsed = parseMap(statement(keyword));
            if (parsed.file.empty() || !older.wants(slot, parsed.file, onlyIfNamedSo)) continue;
            parsed.use.image = addImage(model_, search_.image(parsed.file, definition.library.parent_path()));
            older.material.texture(slot) = parsed.use;
            if (slot == Slot::Normal) older.material.normalScale = parsed.bumpMultiplier;
        }
    };
    map(Slot::BaseColor, {"map_kd"});
    map(Slot::Normal, {"norm", "map_kn", "map_norm", "map_normal", "map_bump", "bump"});
    map(Slot::Normal, {"disp", "map_disp"});
    map(Slot::Roughness, {"map_pr"});
    map(Slot::Roughness, {"map_ns"}, true);
    map(Slot::Metallic, {"map_pm"});
    map(Slot::Metallic, {"map_refl", "refl"}, true);
    map(Slot::Occlusion, {"map_ao"});
    map(Slot::Occlusion, {"map_ka"}, true);
    map(Slot::Emission, {"map_ke"});
    map(Slot::Opacity, {"map_d"});
    return older.converted(model_);
}

}  // namespace tbn
