#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

enum class InkRole { player, enemy, ground, cycle };

struct Ink {
    InkRole sprite = InkRole::cycle;
    InkRole trail = InkRole::enemy;
};

ComponentType ink_component();

} // namespace flakfall
