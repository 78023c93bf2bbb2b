#pragma once

#include "core/animation.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct EventAnimation {
    Name name{}; ///< The event's name, as in a reaction's `when`.
    Name image{};
    float seconds = 0.3F;
    Animation animation{};
};

struct Animations {
    SmallList<EventAnimation, 6> entries;
};

ComponentType animations_component();

} // namespace flakfall
