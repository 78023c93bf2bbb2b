#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

#include <array>

namespace flakfall {

struct Upgrades {
    int offers = 3;
    float uncommon = 50;
    float rare = 20;
    float legendary = 8;
    float lean = 50;
    float held = 100;
    float partner = 100;
    Rarity after_boss = Rarity::common;
    int reroll = 0;
    int reroll_step = 0;
    int decline = 0;

    SmallList<Name, most_offers> offered{};
    std::array<float, most_offers> fits{}; ///< As in `Rulings`.
    int rerolls = 0;                       ///< Since the wave ended.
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

void take_upgrade(World& world, Name name);

} // namespace flakfall
