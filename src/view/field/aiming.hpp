#pragma once

#include "core/shapes.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall::view {

struct Aiming {
    Vec2 aim{};                    ///< On the field. Lights the turret that a click would fire.
    std::optional<Vec2> pointer{}; ///< On the overlay. Where the crosshair goes.
};

/// For each player.
using Aims = SmallList<Aiming, most_players>;

/// With the crosshair over `aim`, in a window of that size. `area` is the frame's `field_area`.
Aiming aiming_at(const World& world, Vec2 aim, Vec2 window, const std::optional<Rect>& area = {});

/// Where the players aimed in the world's last tick.
Aims recorded_aims(const World& world, Vec2 window, const std::optional<Rect>& area = {});

} // namespace flakfall::view
