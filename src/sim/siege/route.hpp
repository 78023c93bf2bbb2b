#pragma once

#include "sim/world.hpp"

#include <vector>

namespace flakfall {

/// One act's stay in a place that the player chose.
struct RouteLeg {
    Name place{};
    int from = 0; ///< The act's first wave.
    Name boss{};
    int boss_wave = 0;
};

/// On the director once a place has been chosen.
struct Route {
    std::vector<RouteLeg> legs;
};

using Destinations = SmallList<RouteLeg, most_destinations>;

/// The places to choose between for the act that begins with `wave`, each with a boss of its own.
/// They depend on the seed, and leave out the places already visited. Empty if no act begins there.
Destinations destinations_for(const World& world, int wave);

/// Where a wave is fought, as far as the route, its act, the mission or the setup decide that.
Name place_in_wave(const World& world, int wave);

/// The boss that the route has put in a wave, if any.
Name boss_on_route(const World& world, int wave);

/// Adds a leg to the route, and gives its place's reward.
void travel(World& world, const RouteLeg& leg);

} // namespace flakfall
