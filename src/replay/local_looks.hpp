#pragma once

#include "sim/rules/rules.hpp"

#include <memory>

namespace flakfall {

/// A replay's rules with the looks that this installation has under the same names. A prefab that
/// it lacks looks like the one most like it. The game that the rules give is unchanged.
std::shared_ptr<const Rules> apply_local_looks(Rules bare, const Rules& local);

/// The same in place, and without the spellings of the looks' names.
void add_local_looks(Rules& rules, const Rules& local);

} // namespace flakfall
