#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "renderer/base/files.hpp"

namespace tbn {

using Numbers = std::vector<double>;
/// A toggle, the name of a choice, or one to four numbers.
using Value = std::variant<bool, std::string, Numbers>;
using Values = std::map<std::string, Value, std::less<>>;

/// "ray=per-pixel": a toggle or a choice, and one of its values.
struct Condition {
    std::string name;
    Value value;

    [[nodiscard]] bool holdsIn(const Values& values) const;
};

/// One thing that can be set. Its control, `--set` name, JSON key, help and range check all come from here.
struct Parameter {
    enum class Kind { Number, Integer, Color, Toggle, Choice };
    /// What it belongs to. All but Picture may differ between panes.
    enum class Group { Picture, Light, PointLight, Model, Map, View, Technique };
    struct Range {
        double min = 0;
        double max = 1;
    };

    std::string name;
    Group group = Group::Technique;
    Kind kind = Kind::Number;
    Value initial;
    std::string help;
    std::optional<Range> range;
    std::vector<std::string> choices;
    bool logarithmic = false;
    /// It has no effect unless this holds.
    std::optional<Condition> onlyWhen;
    /// For a scene-wide setting: the GLSL name that a technique must mention for it to have an effect.
    std::string readAs;
    /// For a technique's own: the file that declares it.
    Path declaredIn;

    [[nodiscard]] bool accepts(const Value& value) const;
    /// Reads a value as `--set` spells it. One number fills a whole vector. Throws unless it is accepted.
    [[nodiscard]] Value parse(std::string_view text) const;
    /// What it accepts, in words: "a number from 1 to 256".
    [[nodiscard]] std::string expectation() const;
    /// A toggle's or a choice's value as a number from 0.
    [[nodiscard]] int indexOf(const Value& value) const;
    [[nodiscard]] bool isDiscrete() const { return kind == Kind::Toggle || kind == Kind::Choice; }
};

[[nodiscard]] const Parameter* findParameter(std::span<const Parameter> parameters, std::string_view name);

/// Finite numbers between commas. Empty if there is anything else.
[[nodiscard]] std::optional<Numbers> parseNumbers(std::string_view text);

/// As `--set` takes it, with every digit that is needed to read it back.
[[nodiscard]] std::string spell(const Value& value);

}  // namespace tbn
