#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct WeakPoint {};

ComponentType weak_point_component();

} // namespace flakfall
