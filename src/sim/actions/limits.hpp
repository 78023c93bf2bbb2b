#pragma once

#include "sim/world.hpp"

#include <map>

namespace flakfall {

/// What a remembered hit counts as, in each tick.
constexpr int checks_a_hit = 25;

/// Stops the game, and blames the prefab that has multiplied.
void stop_runaway(World& world);

/// Whatever tests each entity of one kind against those of another counts the tests here. Beyond
/// `mode.most_checks` the game stops, and the caller is to leave the rest undone.
inline bool afford_checks(World& world, std::int64_t checks) {
    world.checks += checks;
    if (world.checks <= world.mode().most_checks) {
        return true;
    }
    stop_runaway(world);
    return false;
}

/// For a look at every entity that has any of these components.
template <typename... Components>
bool afford_scan(World& world, int times = 1) {
    return world.checks <= world.mode().most_checks &&
           afford_checks(world, std::int64_t{times} * (world.entities.count<Components>() + ...));
}

/// Roughly in proportion to the time that the last tick took. A usual one is about 100.
inline std::int64_t effort_of_tick(const World& world) {
    return 50 + static_cast<std::int64_t>(world.entities.size()) + world.checks / 8;
}

/// How many there are of each prefab, without the children of others.
std::map<Name, int> count_prefabs(const World& world);

} // namespace flakfall
