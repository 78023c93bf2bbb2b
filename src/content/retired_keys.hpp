#pragma once

#include "content/tree/node.hpp"

namespace flakfall {

/// Migrates mods that were written for an earlier release: takes out of the merged tree each key
/// that used to turn on what is now the only behaviour. Warns where a mod asks for the other one.
void drop_retired_keys(Node& tree, Problems& problems);

} // namespace flakfall
