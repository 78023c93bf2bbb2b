#pragma once

namespace flakfall {

/// Whose aim and trigger an entity answers to. Without one, it is the first player's.
struct Owner {
    int player = 0;
};

} // namespace flakfall
