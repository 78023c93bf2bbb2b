#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct City {};

ComponentType city_component();

} // namespace flakfall
