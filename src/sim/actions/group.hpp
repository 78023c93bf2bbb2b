#pragma once

#include "sim/components/credit.hpp"
#include "sim/components/group.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Spawns a group around `where`, on behalf of `source`. With `Pattern::shot` the members start at
/// `source` and are aimed around `where`. Given a credit, members that can fly are sent outward.
void release_group(World& world, Entity source, const Group& group, Vec2 where,
                   const std::optional<Credit>& credit = {});

} // namespace flakfall
