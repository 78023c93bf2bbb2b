#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

/// A button and a key for each of the first three turrets.
struct ThreeButtons {};

ComponentType three_buttons_component();

} // namespace flakfall
