#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// The behaviour of one kind of unit. A controller has no state, is shared by all entities that use
/// it, and acts by changing components. A hook is only called for an entity that has every
/// component in `needs` switched on.
struct Controller {
    using Hook = void (*)(World&, Entity);

    std::string_view key;
    std::string_view help;
    std::vector<const ComponentType*> needs{};
    std::vector<std::string_view> abilities{};

    Hook on_spawn = nullptr; ///< Before the controller's first tick, even if attached during play.
    Hook on_tick = nullptr;
    Hook on_ruin_tick = nullptr; ///< Instead of `on_tick` while the entity is dead.
    Hook on_damage = nullptr;
    Hook on_death = nullptr;
    Hook on_revival = nullptr;
    Hook on_removal = nullptr;

    Name name{key};
};

template <typename... Components>
std::vector<const ComponentType*> needing() {
    return {&component_type<Components>()...};
}

/// Every controller, in the catalogue's order.
const std::vector<Controller>& controllers();

/// Calls one hook of each of an entity's controllers.
void notify(World& world, Entity entity, Controller::Hook Controller::*hook);

} // namespace flakfall
