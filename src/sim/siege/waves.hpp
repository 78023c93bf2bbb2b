#pragma once

#include "sim/siege/wave_outline.hpp"
#include "sim/world.hpp"

#include <span>

namespace flakfall {

enum class WavePhase { waiting, opening, attack, tally, choice, route, risk };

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
    float call_seconds = 0;
    int safe_scrap = 0;
    int risk_scrap = 0;
    int risk_points = 100;
    WavePhase phase = WavePhase::waiting;
    int ticks = 0;       ///< Since the phase began.
    int quiet_ticks = 0; ///< How long the sky has been empty.
};

ComponentType waves_component();

/// Runs each wave from its banner to its refill.
void waves_system(World& world);

/// The scrap for clearing a wave with that outline. With a choice, the attack with a twist is the
/// riskier.
int scrap_for(const Waves& waves, const WaveOutline& outline);

/// The cards that wait for a pick.
std::span<const Name> cards_on_offer(const World& world);

} // namespace flakfall
