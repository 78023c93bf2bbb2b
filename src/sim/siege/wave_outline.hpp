#pragma once

#include "sim/siege/attack.hpp"
#include "sim/world.hpp"

#include <optional>
#include <vector>

namespace flakfall {

/// A wave with the seed's choices made. An outline depends on the rules, the setup and the player's
/// choices of place and attack alone, so it can be shown beforehand.
struct WaveOutline {
    const Wave* wave = nullptr;
    const Theme* theme = nullptr;
    const Theme* twist = nullptr;
    Name boss{};
    Weights threats{}; ///< What the budget is spent on.
    Weights formations{};
    std::vector<Name> newcomers{}; ///< The roster's threats that no earlier wave had.
};

/// Nothing if the mode has no such wave. `risked` says which of two attacks is meant; without it,
/// the one that was chosen, or else the safer.
std::optional<WaveOutline> outline_of(const World& world, int number,
                                      std::optional<bool> risked = {});

} // namespace flakfall
