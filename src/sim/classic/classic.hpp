#pragma once

#include "sim/rules/ruleset_hooks.hpp"

namespace flakfall {

/// Rounds of a barrage in whole pixels, with a counted tally and turns.
RulesetHooks classic_hooks();

} // namespace flakfall
