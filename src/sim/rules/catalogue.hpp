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

} // namespace flakfall
