#pragma once

#include "core/name.hpp"

#include <vector>

namespace flakfall::view {

/// The fires that show what the player's build is made of.
struct BuildFires {
    std::vector<Name> of_cards{};    ///< In the order taken. The turrets wear these as badges.
    std::vector<Name> of_families{}; ///< A family is here once for each bonus in force.

    std::vector<Name> all() const {
        std::vector<Name> both = of_cards;
        both.insert(both.end(), of_families.begin(), of_families.end());
        return both;
    }
};

} // namespace flakfall::view
