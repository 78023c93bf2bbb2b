#pragma once

#include "sim/components/orbit.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall {

/// What a player can tell about an enemy by looking at it, which never includes its target.
struct Sighting {
    Entity entity;
    Vec2 position;
    Vec2 velocity;
    float radius = 0;
    int health = 0;
    bool shielded = false; ///< A guard covers the enemy's front.
    bool dodges = false;

    Orbit orbit{};              ///< `velocity` is that of the orbit's centre.
    std::optional<Orbit> gap{}; ///< The middle of the opening in a guard that turns.

    Vec2 after(float seconds) const {
        const Vec2 round =
            orbit.radius > 0
                ? direction_of(orbit.angle_after(seconds)) * orbit.radius - orbit.offset
                : Vec2{};
        return position + velocity * seconds + round +
               (gap ? direction_of(gap->angle_after(seconds)) * gap->radius : Vec2{});
    }
};

/// An enemy as the bot sees it; nothing if it is dead, off the field, in the dark, harmless or
/// cannot be hit.
std::optional<Sighting> sight(const World& world, Entity entity);

/// The seconds left to deal with a sighted enemy.
float time_left(const World& world, const Sighting& sighting);

} // namespace flakfall
