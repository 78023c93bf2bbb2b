#pragma once

#include "sim/components/orbit.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall {

/// What a player can tell about something to shoot by looking at it: never where it was aimed.
struct Sighting {
    Entity entity;
    Vec2 position;
    Vec2 velocity;
    float radius = 0;
    int health = 0;
    bool shielded = false; ///< It can only be hit from behind.
    bool dodges = false;

    Orbit orbit{};              ///< The velocity is that of its centre.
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

/// Nothing if the entity is dead, off the field or not there to be shot.
std::optional<Sighting> sight(const World& world, Entity entity);

/// How long there is to deal with it, in seconds.
float time_left(const World& world, const Sighting& sighting);

} // namespace flakfall
