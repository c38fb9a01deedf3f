#include "renderer/import/texture_set.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "renderer/base/text.hpp"

namespace tbn {
namespace {

struct Role {
    std::string_view words;
    std::vector<SlotGuess> slots;
    bool isHeight = false;
};

const std::vector<Role>& roles() {
    static const std::vector<Role> table = {
        {"arm orm occlusionroughnessmetallic occlusionroughnessmetalness",
         {{Slot::Occlusion, 0}, {Slot::Roughness, 1}, {Slot::Metallic, 2}}},
        {"rma", {{Slot::Roughness, 0}, {Slot::Metallic, 1}, {Slot::Occlusion, 2}}},
        {"metallicroughness roughnessmetallic metalroughness metalrough", {{Slot::Roughness, 1}, {Slot::Metallic, 2}}},
        {"emissivecolor emissioncolor emissive emission emit glow", {{Slot::Emission}}},
        {"specularcolor specular spec gloss glossiness smoothness", {}},
        {"basecolor basecolour albedo diffuse diff color colour col d bc", {{Slot::BaseColor}}},
        {"normalbump normalmap normalgl normaldx normals normal norm nor nrm nml ddn n", {{Slot::Normal}}},
        {"heightmap height bumpmap bump displacement disp", {{Slot::Normal}}, true},
        {"roughness rough rgh", {{Slot::Roughness}}},
        {"metallic metalness metal", {{Slot::Metallic}}},
        {"ambientocclusion occlusion occ ao", {{Slot::Occlusion}}},
        {"opacity alpha", {{Slot::Opacity}}},
    };
    return table;
}

/// In lower case. A word ends at anything but a letter, and where a capital follows a small letter.
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    unsigned char previous = 0;
    for (const unsigned char c : name) {
        if (std::isalpha(c) != 0) {
            if (std::isalpha(previous) == 0 || (std::isupper(c) != 0 && std::islower(previous) != 0)) {
                words.emplace_back();
            }
            words.back() += static_cast<char>(std::tolower(c));
        }
        previous = c;
    }
    return words;
}

/// The last word that names a role decides, since the first ones name the material, as in "metal_plate_diff".
const Role* roleOf(const Path& path) {
    const std::vector<std::string> words = wordsOf(path.stem().string());
    for (std::size_t end = words.size(); end > 0; --end) {
        for (std::size_t length = std::min<std::size_t>(end, 3); length > 0; --length) {
            const std::string phrase = join(std::span(words).subspan(end - length, length), "");
            if (phrase.size() == 1 && (end < words.size() || end == 1)) continue;  // A letter counts only as a suffix.
            for (const Role& role : roles()) {
                if (std::ranges::count(split(role.words, ' '), phrase) > 0) return &role;
            }
        }
    }
    return nullptr;
}

}  // namespace

std::vector<SlotGuess> slotsFromName(const Path& path) {
    const Role* role = roleOf(path);
    return role != nullptr ? role->slots : std::vector<SlotGuess>{};
}

bool namesRole(const Path& path) {
    return roleOf(path) != nullptr;
}

bool namesHeightMap(const Path& path) {
    const Role* role = roleOf(path);
    return role != nullptr && role->isHeight;
}

}  // namespace tbn
