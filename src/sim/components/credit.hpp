#pragma once

#include "ecs/entity.hpp"

namespace flakfall {

/// Whose doing a shot, a blast or anything else that was made is. It passes to all that they make.
struct Credit {
    Entity source{}; ///< The turret, or whatever else began it.
    int chain = 0;   ///< As in `Cause`.
};

} // namespace flakfall
