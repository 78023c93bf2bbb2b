#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct LoneGun {};

/// On a turret that leaves the firing to its player's lone gun.
struct InReserve {};

ComponentType lone_gun_component();

} // namespace flakfall
