#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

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

ComponentType pixel_screen_component();

} // namespace flakfall
