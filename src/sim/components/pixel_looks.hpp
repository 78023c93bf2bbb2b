#pragma once

#include "core/color.hpp"
#include "core/name.hpp"
#include "core/small_list.hpp"

namespace flakfall {

enum class InkRole { player, enemy, ground, cycle };

struct Ink {
    InkRole sprite = InkRole::cycle;
    InkRole trail = InkRole::enemy;
};

using ColorTable = SmallList<Color, 16>;

struct PixelScreen {
    Vec2 shape{4, 3};
    int waves_each = 1;
    ColorTable sky{};
    ColorTable ground{};
    ColorTable enemy{};
    ColorTable player{};
    ColorTable cycle{};
    float cycle_rate = 1;
    Name letters{};
    Name crosshair{};
    Name ammo{};
    Name siren{};
    Name refused{};
    Name ammo_low{};
    Name count_shot{};
    Name count_city{};
    Name bonus_city{};
    Name ending{};
};

/// A button and a key for each of the first three turrets.
struct ThreeButtons {};

} // namespace flakfall
