#pragma once

#include "core/name.hpp"

namespace flakfall {

/// The prefab that an entity was made from.
struct Origin {
    Name prefab;
    std::int64_t tick = 0; ///< In which it was made.
};

} // namespace flakfall
