#pragma once

#include "content/tree/node.hpp"

namespace flakfall {

/// Gives the problems that the data would have if no mod or `--set` gave that key.
using TrialWithout = std::function<Problems(const std::string& path)>;

/// A mod that removes or replaces a table may break stock lines that are sound by themselves. This
/// puts one error at the mod's line in place of theirs. `written` is the merged tree.
void blame_removals(const Node& written, const TrialWithout& try_without, Problems& problems);

} // namespace flakfall
