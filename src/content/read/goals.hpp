#pragma once

#include "content/goal.hpp"
#include "content/read/reader.hpp"

namespace flakfall {

/// Reads the `goal` table, sorted by rank. A mod may have removed what a goal names: such a reward
/// is dropped, and so is a goal that can no longer be reached, which then locks nothing.
std::vector<Goal> read_goals(Reader& reader);

std::vector<CodexEntry> read_codex(Reader& reader);

} // namespace flakfall
