#pragma once

#include "content/content.hpp"

namespace flakfall {

/// Reads what `write_rules` wrote, with the checks that a mod gets. The result has rules and a
/// tree, and nothing to see or hear. Null if any problem is an error.
std::shared_ptr<const Content> read_rules(const std::shared_ptr<const Source>& source,
                                          Problems& problems);

} // namespace flakfall
