#pragma once

#include "sim/world.hpp"

namespace flakfall {

struct Upgrades {
    int offers = 3;
    SmallList<Name, most_offers> offered{};
};

ComponentType upgrades_component();

struct TakenUpgrade {
    Name name{};
    int level = 0;
};

/// On the director, from the first upgrade on, in the order first taken.
struct TakenUpgrades {
    std::vector<TakenUpgrade> list;
};

std::span<const TakenUpgrade> taken_upgrades(const World& world);

/// How many times an upgrade has been taken.
int level_of(const World& world, Name upgrade);

/// Chooses the upgrades to offer after the current wave. The last is a repair, if one is needed.
void draw_offers(World& world, Upgrades& upgrades);

void take_upgrade(World& world, Name name);

} // namespace flakfall
