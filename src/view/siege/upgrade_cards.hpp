#pragma once

#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// What taking an upgrade would change, in words and figures.
struct Card {
    struct Line {
        std::string label;
        std::string before;
        std::string after;
        bool is_cost = false;
    };

    std::string title{};
    std::string text{};
    Name icon{};
    int level = 0; ///< That it would have.
    int levels = 0;
    bool mends = false;
    std::vector<Line> lines{};
    Rarity rarity = Rarity::common;
    std::vector<std::string> families{};
};

/// The figures come from taking the upgrade in a copy of the world, so they are the real ones.
Card make_card(const World& world, const Upgrade& upgrade);

} // namespace flakfall
