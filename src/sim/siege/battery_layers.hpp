#pragma once

#include "sim/rules/blueprint.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// Applies the overrides of the battery in play. If the second player has another, that player gets
/// its turrets and its special, and its changes to whatever the first battery leaves alone.
void apply_batteries(const World& world, Blueprints& blueprints);

} // namespace flakfall
