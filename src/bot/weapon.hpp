#pragma once

#include "sim/components/blast.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// What a turret's shot does, as any player soon knows it.
struct Weapon {
    Blast blast{};       ///< The blast that best approximates what happens at the aim.
    float forgives = 0;  ///< How far off an aim may be, for a shot that homes or has a fuse.
    float lies_for = 0;  ///< Seconds by which a mine should arrive before its threat.
    int line_damage = 0; ///< The damage to each enemy in the line of fire.
    float line_margin = 0;
    int line_hits = 0;
    float repeat = 0;
    bool homes = false;
    bool until_release = false; ///< The shot bursts when the trigger is released.
};

Weapon weapon_of(const World& world, Entity turret);

/// How far from the aim the special reaches. Nothing if it acts on no area around the aim.
std::optional<float> reach_of_special(const World& world);

} // namespace flakfall
