#pragma once

#include "sim/world.hpp"

#include <optional>

namespace flakfall {

struct Aiming {
    Vec2 aim{};                    ///< On the field. Lights the turret that a click would fire.
    std::optional<Vec2> pointer{}; ///< On the overlay. Where the crosshair goes.
};

/// For each player.
using Aims = SmallList<Aiming, most_players>;

/// With the crosshair over `aim`, in a window of that size.
Aiming aiming_at(const World& world, Vec2 aim, Vec2 window);

/// Where the players aimed in the world's last tick.
Aims recorded_aims(const World& world, Vec2 window);

} // namespace flakfall
