#pragma once

#include "sim/siege/mission.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// On the director, once a mission is over.
struct Medal {
    int rank = 0; ///< The medal's place in `medal_names`, from 1; 0 is none.
};

/// The rank of the medal won, or 0 for none.
inline int medal_of(const World& world) {
    const auto* medal = world.mode_part<Medal>();
    return medal != nullptr ? medal->rank : 0;
}

/// The figures of the game so far, to compare with a medal's targets.
MissionFigures achieved(const World& world);

bool meets(const MissionFigures& done, const MissionFigures& wanted);

} // namespace flakfall
