#pragma once

#include "core/octagon.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// What is in the sky, as the launch rules and the airspace count it.
struct SkyCount {
    int missiles = 0;
    int bombs = 0;
    int fliers = 0;
    int shots = 0;
    int shot_blasts = 0;
    int other_blasts = 0;

    int attackers() const { return missiles + bombs; }
    int blasts() const { return shot_blasts + other_blasts; }
    int enemy_side() const { return attackers() + fliers + other_blasts; }
    int everything() const { return enemy_side() + shots + shot_blasts; }
};

SkyCount count_sky(const World& world);

} // namespace flakfall
