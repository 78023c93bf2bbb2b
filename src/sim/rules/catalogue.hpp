#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

/// Every component that the data can name.
const ComponentTypes& component_types();

const ComponentType* find_component_type(std::string_view name);

const ComponentType& component_type_with(std::size_t id);

template <typename Component>
const ComponentType& component_type() {
    return component_type_with(type_id<Component>);
}

// Each lists the fields of the components in the header of its name.
ComponentTypes body_components();
ComponentTypes motion_components();
ComponentTypes life_components();
ComponentTypes weapons_components();
ComponentTypes roles_components();
ComponentTypes conduct_components();
ComponentTypes steering_components();
ComponentTypes tactics_components();
ComponentTypes looks_components();
ComponentTypes mode_components();
ComponentTypes pixel_units_components();
ComponentTypes rounds_components();
ComponentTypes pixel_looks_components();

} // namespace flakfall
