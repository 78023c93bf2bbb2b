#pragma once

#include "content/tree/node.hpp"
#include "missions/editing/draft.hpp"

namespace flakfall::missions {

/// Writes into a file's tree what a draft changes of the mission as it was opened from that tree.
/// Every other key stays as it is.
void store_draft(const PlayableMission& opened, const NameBook& names, const Draft& draft,
                 Node& tree);

} // namespace flakfall::missions
