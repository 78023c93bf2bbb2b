#pragma once

#include "sim/world.hpp"

#include <map>

namespace flakfall {

/// The checks that each entry of `World::blast_hits` costs in every tick.
constexpr int checks_a_hit = 25;

/// Stops the game, and blames the prefab that has multiplied.
void stop_runaway(World& world);

/// Stops the game because an entity has no room for an entry, such as a reaction or a status.
void stop_for_lack_of_room(World& world, Entity entity, const LeftOut& left_out);

/// Counts tests of one entity against another toward this tick's limit. Past `mode.most_checks` it
/// stops the game and returns false, and the caller must leave the rest undone.
inline bool afford_checks(World& world, std::int64_t checks) {
    world.checks += checks;
    if (world.checks <= world.mode().most_checks) {
        return true;
    }
    stop_runaway(world);
    return false;
}

/// Calls `afford_checks` for `times` passes over the entities with any of these components.
template <typename... Components>
bool afford_scan(World& world, int times = 1) {
    return world.checks <= world.mode().most_checks &&
           afford_checks(world, std::int64_t{times} * (world.entities.count<Components>() + ...));
}

/// An estimate of the last tick's work, roughly in proportion to its time. Usually about 100.
inline std::int64_t effort_of_tick(const World& world) {
    return 50 + static_cast<std::int64_t>(world.entities.size()) + world.checks / 8;
}

/// The number of entities of each prefab, not counting children.
std::map<Name, int> count_prefabs(const World& world);

} // namespace flakfall
