#pragma once

#include "ecs/entity.hpp"

namespace flakfall {

/// Who is responsible for a shot, a blast or another spawned entity. Passed on to all that it
/// spawns.
struct Credit {
    Entity source{}; ///< The turret, or other entity, that started the chain.
    int chain = 0;   ///< See `Cause::chain`.
};

} // namespace flakfall
