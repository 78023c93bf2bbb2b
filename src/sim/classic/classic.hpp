#pragma once

#include "sim/rules/ruleset_hooks.hpp"

namespace flakfall {

/// The hooks of the Classic ruleset: rounds of a barrage in whole pixels, a counted tally and
/// turns.
RulesetHooks classic_hooks();

} // namespace flakfall
