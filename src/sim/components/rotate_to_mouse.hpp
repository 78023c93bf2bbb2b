#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct RotateToMouse {};

ComponentType rotate_to_mouse_component();

} // namespace flakfall
