#pragma once

#include "sim/rules/rules.hpp"

#include <memory>

namespace flakfall {

/// Gives a replay's rules the looks of the installed rules, matched by name. A prefab that is not
/// installed gets no image, and a mode borrows the scenery of the most similar one. Play is
/// unaffected.
std::shared_ptr<const Rules> apply_local_looks(Rules bare, const Rules& local);

/// Like `apply_local_looks`, but in place, and without copying `local.names`.
void add_local_looks(Rules& rules, const Rules& local);

} // namespace flakfall
