#pragma once

#include "sim/rules/ruleset.hpp"

namespace flakfall {

/// Waves, with upgrades between them and power-ups in them; missions; and the daily game.
Ruleset siege_ruleset();

} // namespace flakfall
