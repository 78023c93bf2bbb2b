#pragma once

#include "sim/world.hpp"

namespace flakfall {

struct Place;

/// Stands the mode's turrets and cities on a place's sites, or in the mode's row if `place` is null
/// or has none. Those that stand already move, and keep their health and ammunition.
void arrange_sites(World& world, const Place* place);

/// Numbers every turret from the left. Players who do not take turns get a side each.
void hand_out_turrets(World& world);

} // namespace flakfall
