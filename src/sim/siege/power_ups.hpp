#pragma once

#include "sim/world.hpp"

#include <span>
#include <vector>

namespace flakfall {

struct ActivePowerUp {
    Name name{};
    int ticks_left = 0;
    int ticks = 0; ///< The full duration.
};

/// On the director, from the first power-up on.
struct ActivePowerUps {
    std::vector<ActivePowerUp> list;
};

std::span<const ActivePowerUp> active_power_ups(const World& world);

/// Starts a power-up, or starts its time afresh.
void begin_power_up(World& world, Name name, Vec2 where);

/// Ends the power-ups whose time is up, and begins those whose prizes were shot down.
void power_ups_system(World& world);

} // namespace flakfall
