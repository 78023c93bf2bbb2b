#pragma once

#include "core/field.hpp"
#include "draw/draw_list.hpp"

namespace flakfall {

/// How a fireball looks: two looping grey sheets, each tinted along a ramp.
struct FireLook {
    Name name{};
    Name body{};
    Name heat{};
    Animation animation{};
    /// The body's tint at the flash, once grown, as the fireball begins to die, and as smoke.
    SmallList<Color, 4> body_colors{};
    SmallList<Color, 4> heat_colors{};
    float smoke = 1;
    Color shock{0, 0, 0, 0};
};

template <>
const Fields& fields_of<FireLook>();

} // namespace flakfall
