#pragma once

#include "core/shapes.hpp"
#include "sim/world.hpp"

#include <optional>

namespace flakfall::view {

struct Aiming {
    Vec2 aim{};                    ///< In field units. Decides which turret is highlighted.
    std::optional<Vec2> pointer{}; ///< The crosshair's position on the overlay.
};

/// One `Aiming` for each player.
using Aims = SmallList<Aiming, most_players>;

/// Puts the crosshair over the field position `aim`, for a window `window` pixels in size. `area`
/// is the frame's `field_area`.
Aiming aiming_at(const World& world, Vec2 aim, Vec2 window, const std::optional<Rect>& area = {});

/// Where the players aimed in the world's last tick.
Aims recorded_aims(const World& world, Vec2 window, const std::optional<Rect>& area = {});

} // namespace flakfall::view
