#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

enum class TimerEnd { stop, remove, repeat };

struct Timer {
    float seconds = 0;
    TimerEnd then = TimerEnd::stop;
    Name spawn{};
    int count = 1;
    int ticks = 0;
};

ComponentType timer_component();

} // namespace flakfall
