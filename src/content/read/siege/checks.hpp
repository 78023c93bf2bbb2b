#pragma once

#include "content/read/warnings/audit.hpp"

// Checks for Siege's data that loads, and yet can never act.

namespace flakfall {

/// The outlooks of the rules under every layer of overrides, Siege's included.
Outlooks outlooks_with_siege(const Rules& rules);

/// Objectives and medals that cannot be met, and sorties that do not fly as written.
void warn_of_idle_missions(Audit& audit);

/// Cards that are never offered, bonuses that are never earned, and misspelt families.
void warn_of_idle_cards(Audit& audit);

/// Acts, themes, bosses and places on a route that never come.
void warn_of_idle_waves(Audit& audit);

} // namespace flakfall
