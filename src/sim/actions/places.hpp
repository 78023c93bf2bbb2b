#pragma once

#include "sim/rules/place.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// The place that is set up on the field. Null if there is none.
const Place* current_place(const World& world);

/// Sets up the place that the blueprints name, if it is another or has been changed: its land, its
/// props and the sites. Call after `refresh`.
void settle_place(World& world);

/// Replaces each of the place's props that is gone or a ruin.
void bring_back_props(World& world);

} // namespace flakfall
