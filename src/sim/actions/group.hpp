#pragma once

#include "sim/components/credit.hpp"
#include "sim/components/group.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Makes a group around a place, for `source`; or for `Pattern::shot` at `source`, and aimed around
/// that place. With a credit, what can fly is sent outward.
void release_group(World& world, Entity source, const Group& group, Vec2 where,
                   const std::optional<Credit>& credit = {});

} // namespace flakfall
