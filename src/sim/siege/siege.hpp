#pragma once

#include "sim/rules/ruleset_hooks.hpp"

namespace flakfall {

/// Waves, with cards between them and power-ups in them; missions; and the daily game.
RulesetHooks siege_hooks();

} // namespace flakfall
