#pragma once

#include "sim/world.hpp"

#include <span>

namespace flakfall {

enum class WavePhase { waiting, opening, attack, tally, choice, route };

struct Waves {
    float opening = 0;
    float introduction = 0;
    float lull = 0;
    float calm = 0;
    float break_seconds = 0;
    float budget = 100;
    float supplies = 0;
    float spread = 0;
    float entry_height = 0;
    float elites = 0;
    bool ends_with_boss = false;
    WavePhase phase = WavePhase::waiting;
    int ticks = 0;       ///< Since the phase began.
    int quiet_ticks = 0; ///< How long the sky has been empty.
};

ComponentType waves_component();

/// Runs each wave from its banner to its refill.
void waves_system(World& world);

/// The cards that wait for a pick.
std::span<const Name> cards_on_offer(const World& world);

} // namespace flakfall
