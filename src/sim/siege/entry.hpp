#pragma once

#include "sim/siege/launch.hpp"

#include <optional>

namespace flakfall {

/// How one launch comes into the field.
struct Approach {
    Vec2 start{};
    bool follows_line = false;          ///< Flies at its own speed along its line.
    std::optional<float> turn_height{}; ///< Set for a threat that rises from the sea.
};

/// Chooses where a launch starts, so that land does not lie in its way if that can be helped.
/// `top` is where it would start above the field.
Approach approach_for(const World& world, const Launch& order, Vec2 top, Vec2 target);

} // namespace flakfall
