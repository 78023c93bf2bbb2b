#pragma once

#include "core/field.hpp"
#include "draw/draw_list.hpp"

namespace flakfall {

/// Which of a build's fires take a fire's place.
enum class FollowsBuild { never, shots, kills };

/// How a fireball looks: a solid shape in bands of colour, under two looping grey sheets that are
/// each tinted along a ramp.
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
    SmallList<Color, 4> bands{}; ///< The edge, the body, the heart and the core.
    Silhouette shape{};
    float spin = 0;
    FollowsBuild follows_build = FollowsBuild::never;

    /// The colour of most of the solid shape. `bands` must not be empty.
    Color main_band() const { return bands[bands.size() / 2]; }
};

template <>
const Fields& fields_of<FireLook>();

} // namespace flakfall
