#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// Reads the `upgrade` (cards), `family` and `power_up` tables.
void read_rewards(Reader& reader, Rules& rules);

} // namespace flakfall
