#pragma once

#include "content/tree/node.hpp"

namespace flakfall {

/// Loads the data as if no mod or `--set` gave the key at `path`, and returns the problems.
using TrialWithout = std::function<Problems(const std::string& path)>;

/// A mod that removes or replaces a table may break stock lines that are sound by themselves.
/// Replaces the errors at those lines with one error at the mod's line. `written` is the merged
/// tree.
void blame_removals(const Node& written, const TrialWithout& try_without, Problems& problems);

} // namespace flakfall
