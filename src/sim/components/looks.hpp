#pragma once

#include "core/color.hpp"
#include "core/name.hpp"
#include "core/small_list.hpp"

namespace flakfall {

struct Sprite {
    Name image{};
    Vec2 size{32, 32};
    Vec2 pivot{0.5F, 0.5F};
    int layer = 0;
    Color tint{};
    SmallList<Name, 4> damaged{};
    Name ruin{};
    bool hide_ruin = false;
    bool mirror_some = false;
    bool faces_travel = false;
};

struct HealthBar {
    Vec2 offset{};
    bool hide_when_full = false;
};

struct Glow {
    Color color{};
    float radius = 32;
    Vec2 offset{};
};

struct Trail {
    Color color{};
    float width = 2;
    float length = 400;
    float dash = 0;
    bool solid = false;
};

struct Effects {
    Name spawn{};
    Name fire{};
    Name damage{};
    Name death{};
    Name revival{};
    Name heal{};
    Name deflect{};
    Name charge{};
    Name phase{};
    Name landing{};
    Name always{};
    Name hurt{};
    Name ruin{};
};

} // namespace flakfall
