#pragma once

#include "draw/look.hpp"
#include "sim/world.hpp"
#include "storage/settings/settings.hpp"

namespace flakfall::app {

/// What one player's stick and keys are doing.
struct Push {
    Vec2 tilt{};
    Vec2 keys{}; ///< -1, 0 or 1 on each axis.
    bool precise = false;
};

/// A stick's tilt as a share of the top speed, after the dead zone and the response curve.
Vec2 stick_response(Vec2 tilt, const storage::Settings& settings);

/// A crosshair that a stick or keys move.
class StickAim {
public:
    /// How far the crosshair moves from `aim` in `seconds`.
    Vec2 travel(const Push& push, Vec2 aim, float seconds, const World& world,
                const storage::Settings& settings, const Feel& feel);

private:
    float keys_held_ = 0; ///< How long the aiming keys have been held, in seconds.
};

} // namespace flakfall::app
