#pragma once

#include "sim/world.hpp"

namespace flakfall {

/// The brain of one kind of unit. It has no state, is shared by all who use it, and acts by
/// changing components. A hook is only called for an entity that has every component in `needs`
/// switched on.
struct Controller {
    using Hook = void (*)(World&, Entity);

    std::string_view key;
    std::string_view help;
    std::vector<const ComponentType*> needs{};
    std::vector<std::string_view> abilities{};

    Hook on_spawn = nullptr; ///< Before its first tick, also when it is attached during play.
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

const std::vector<Controller>& controllers();

/// Calls one hook of each of an entity's controllers.
void notify(World& world, Entity entity, Controller::Hook Controller::*hook);

// Each is in the file of its name.
Controller beam_controller();
Controller cruise_controller();
Controller dive_controller();
Controller dodge_controller();
Controller drop_controller();
Controller gunner_controller();
Controller hover_controller();
Controller patrol_controller();
Controller phases_controller();
Controller recharge_controller();
Controller repair_controller();
Controller scout_controller();
Controller split_controller();
Controller ward_controller();
Controller weave_controller();

} // namespace flakfall
