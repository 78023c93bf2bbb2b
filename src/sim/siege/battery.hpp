#pragma once

#include "sim/rules/mode_list.hpp"
#include "sim/rules/overrides.hpp"

namespace flakfall {

struct Rules;
struct Setup;

/// On a mode in which the player chooses a battery and an alert level.
struct Batteries {
    Name usual{};
};

ComponentType batteries_component();

/// A starting loadout.
struct Battery {
    Name name{};
    int rank = 0;
    Name title{};
    Name text{};
    Name special{};
    Name middle{};
    Name icon{};
    ModeList modes{};
    Overrides overrides{};
};

/// A rule that is in force from its level of alert upward.
struct Alert {
    Name name{};
    int level = 1;
    Name text{};
    Overrides overrides{};
};

/// The batteries that a mode can be played with, by rank. Empty for a mode without batteries.
std::vector<const Battery*> batteries_of(const Rules& rules, Name mode);

/// The battery in play: the mission's, the day's in a daily mode, or else the one chosen or the
/// mode's usual. Null in a game without one.
const Battery* battery_of(const Rules& rules, const Setup& setup);

/// The second player's battery; null unless two play side by side with different ones.
const Battery* second_battery_of(const Rules& rules, const Setup& setup);

template <>
const Fields& fields_of<Battery>();
template <>
const Fields& fields_of<Alert>();

} // namespace flakfall
