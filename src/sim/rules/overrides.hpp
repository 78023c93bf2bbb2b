#pragma once

#include "sim/rules/blueprint.hpp"

namespace flakfall {

/// One line under `set` or `percent`, with its path turned into ids.
struct Change {
    /// `restyle` sets a look, and never adds the component that it belongs to.
    enum class Operation { set, percent, add, remove, restyle };

    Operation operation = Operation::set;
    bool on_mode = false;
    std::vector<Name> reach{}; ///< The prefab or mode named, then the heirs that it reaches.
    Name path{};
    const ComponentType* type = nullptr;
    Name entry{};
    const Field* field = nullptr; ///< Null when a whole component or entry is added or removed.
    std::vector<Value> levels{};  ///< The last also serves for every later level.

    /// Whether it changes only what is seen or heard, apart from adding its component.
    bool is_look() const {
        return type->only_look || (field != nullptr && field->role == Role::look);
    }
};

using Overrides = std::vector<Change>;

/// Results are kept within the field's range. Levels count from 1.
void apply(const Overrides& overrides, int level, Blueprints& blueprints);

/// To one blueprint, whatever the changes reach.
void apply(const Overrides& overrides, Blueprint& blueprint);

/// Those of the definition of that name, if there is one.
template <typename Definitions>
void apply_named(const Definitions& definitions, Name name, int level, Blueprints& blueprints) {
    if (const auto* definition = find_named(definitions, name)) {
        apply(definition->overrides, level, blueprints);
    }
}

/// What the field that a change names holds now, in the prefab or mode that it names.
std::optional<Value> current_value(const Change& change, const Blueprints& blueprints);

} // namespace flakfall
