#pragma once

namespace flakfall {

/// The player whose aim and trigger an entity obeys. Without an `Owner` on it or an ancestor, that
/// is the first player.
struct Owner {
    int player = 0;
};

} // namespace flakfall
