#pragma once

#include "sim/rules/attack.hpp"
#include "sim/rules/rewards.hpp"

namespace flakfall {

struct ModeRules {
    Name name{};
    Blueprint director{};
    Overrides overrides{};
    Attack attack{};
};

/// Everything from the data that a game reads. It does not change once it is loaded.
struct Rules {
    NameBook names;
    std::vector<Blueprint> prefabs;
    std::vector<ModeRules> modes;
    std::vector<Formation> formations;
    std::vector<Difficulty> difficulties; ///< By rank.
    std::vector<Upgrade> upgrades;
    std::vector<PowerUp> power_ups;
};

} // namespace flakfall
