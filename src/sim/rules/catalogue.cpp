#include "sim/rules/catalogue.hpp"

namespace flakfall {

const ComponentTypes& component_types() {
    static const ComponentTypes all = [] {
        ComponentTypes types;
        for (const auto group :
             {body_components, motion_components, life_components, weapons_components,
              roles_components, conduct_components, steering_components, tactics_components,
              looks_components, mode_components, pixel_units_components, rounds_components,
              pixel_looks_components}) {
            std::ranges::move(group(), std::back_inserter(types));
        }
        return types;
    }();
    return all;
}

const ComponentType* find_component_type(std::string_view name) {
    const auto found = std::ranges::find(component_types(), name, &ComponentType::name);
    return found == component_types().end() ? nullptr : &*found;
}

const ComponentType& component_type_with(std::size_t id) {
    const auto found = std::ranges::find(component_types(), id, &ComponentType::id);
    expect(found != component_types().end(), "the component is not in the catalogue");
    return *found;
}

} // namespace flakfall
