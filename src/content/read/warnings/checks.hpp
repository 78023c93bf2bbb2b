#pragma once

#include "content/read/warnings/audit.hpp"

// Checks for data that loads, and yet can never act. Each warns only of what no game can change.

namespace flakfall {

/// Reactions that never run or affect nothing, and animations for events that never come.
void warn_of_idle_reactions(Audit& audit);

/// Settings that no controller reads, and overrides that change nothing or do not fit.
void warn_of_idle_parts(Audit& audit);

/// Sites that are buried or in the air, and land, entries and weather that do nothing.
void warn_of_idle_places(Audit& audit);

} // namespace flakfall
