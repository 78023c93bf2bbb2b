#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Forecast {
    Name mark{};
    float seconds = 0;
};

ComponentType forecast_component();

} // namespace flakfall
