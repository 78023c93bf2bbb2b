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

    /// Whether the change affects only what is seen or heard, apart from adding its component.
    bool is_look() const {
        return type->only_look || (field != nullptr && field->role == Role::look);
    }
};

using Overrides = std::vector<Change>;

/// Applies overrides at a level, from 1. Results are kept within each field's range.
void apply(const Overrides& overrides, int level, Blueprints& blueprints);

/// Applies overrides at level 1 to one blueprint, ignoring their `reach`.
void apply(const Overrides& overrides, Blueprint& blueprint);

/// Applies the overrides of the definition called `name`, if there is one.
template <typename Definitions>
void apply_named(const Definitions& definitions, Name name, int level, Blueprints& blueprints) {
    if (const auto* definition = find_named(definitions, name)) {
        apply(definition->overrides, level, blueprints);
    }
}

/// The current value of the field that a change names, in the prefab or mode that it names.
std::optional<Value> current_value(const Change& change, const Blueprints& blueprints);

} // namespace flakfall
