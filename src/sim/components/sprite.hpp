#pragma once

#include "core/animation.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Sprite {
    Name image{};
    Vec2 size{32, 32};
    Vec2 pivot{0.5F, 0.5F};
    int layer = 0;
    Color tint{};
    Name fire{};
    SmallList<Name, 4> damaged{};
    Name ruin{};
    bool hide_ruin = false;
    bool mirror_some = false;
    bool faces_travel = false;
    Animation animation{};
    bool hard_edges = false;
};

ComponentType sprite_component();

} // namespace flakfall
