#pragma once

#include "sim/siege/mission.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// On the director, once a mission is over.
struct Medal {
    int rank = 0; ///< Its place in `medal_names`, from 1.
};

/// 0 for none.
inline int medal_of(const World& world) {
    const auto* medal = world.mode_part<Medal>();
    return medal != nullptr ? medal->rank : 0;
}

/// The game so far, in the terms of a goal.
MissionFigures achieved(const World& world);

bool meets(const MissionFigures& done, const MissionFigures& wanted);

} // namespace flakfall
