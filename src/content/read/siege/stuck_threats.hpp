#pragma once

#include "content/read/reader.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// Warns of each threat that a mode's waves bring, and that neither moves nor goes by itself.
void warn_of_stuck_threats(Reader& reader, const Rules& rules);

} // namespace flakfall
