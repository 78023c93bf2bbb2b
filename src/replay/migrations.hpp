#pragma once

#include "replay/replay.hpp"

namespace flakfall {

/// The limit on the total size of a replay's rule changes, counting a change each time it is used.
constexpr std::uint64_t most_change_mebibytes = 256;

/// Format 1 has a whole set of rules for each reload, and format 2 only what changed. Throws a
/// `ReplayError`.
void migrate_from_format_1(Replay& replay);

/// Up to format 2, `mix_parts` and `upgrades.only_useful` were off unless a mode said otherwise. In
/// format 3 both are flags of the mode that are on unless the rules turn them off. The mode's
/// other fix flags are new in format 3, and are turned off. Takes a whole
/// replay, or a part from a journal.
void migrate_from_format_2(Replay& part);

} // namespace flakfall
