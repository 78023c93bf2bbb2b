#pragma once

#include "sim/rules/ruleset_hooks.hpp"

namespace flakfall {

/// The hooks of the Siege ruleset: waves, cards, power-ups, missions and the daily game.
RulesetHooks siege_hooks();

} // namespace flakfall
