#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

enum class Side { enemy, player };

/// The values that a field of type `Side` accepts.
inline Accepts sides() {
    return one_of({"enemy", "player"});
}

constexpr Side opposite(Side side) {
    return side == Side::player ? Side::enemy : Side::player;
}

struct Hitbox {
    float radius = 0;
    Side side = Side::enemy;
    bool anchored = false;
};

ComponentType hitbox_component();

} // namespace flakfall
