#pragma once

#include "sim/rules/ruleset.hpp"

namespace flakfall {

/// Rounds of a barrage in whole pixels, with a counted tally and turns.
Ruleset classic_ruleset();

} // namespace flakfall
