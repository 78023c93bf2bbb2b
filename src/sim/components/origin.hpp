#pragma once

#include "core/name.hpp"

namespace flakfall {

/// The prefab that an entity was made from.
struct Origin {
    Name prefab;
    std::int64_t tick = 0; ///< The tick in which the entity was spawned.
};

} // namespace flakfall
