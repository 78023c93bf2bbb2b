#pragma once

#include "sim/world.hpp"

namespace flakfall {

struct Upgrades {
    int offers = 3;
    bool only_useful = false;
    float uncommon = 50;
    float rare = 20;
    float legendary = 8;
    float lean = 50;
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

    void add(Name name) {
        TakenUpgrade* taken = find_named(list, name);
        ++(taken != nullptr ? *taken : list.emplace_back(TakenUpgrade{name})).level;
    }
};

std::span<const TakenUpgrade> taken_upgrades(const World& world);

/// How many times an upgrade has been taken.
int level_of(const World& world, Name upgrade);

/// Chooses the upgrades to offer after the current wave. The last is a repair, if one is needed.
void draw_offers(World& world, Upgrades& upgrades);

void take_upgrade(World& world, Name name);

} // namespace flakfall
