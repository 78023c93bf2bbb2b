#pragma once

#include "view/draw_context.hpp"

#include <optional>

namespace flakfall::view {

// Classic's kinds of shot and blast, which any display draws.

/// Draws the pulses, and the target marks of stepping shots.
void draw_classic_units(const DrawContext& context);

/// For the inspector: the pixels that each pulse reaches.
void draw_pulse_shapes(const DrawContext& context);

// Two `Recolor` functions: the colour of the entity's ink on a pixel screen, and otherwise nothing.
std::optional<Color> sprite_ink(const World& world, const Look& look, Entity entity);
std::optional<Color> trail_ink(const World& world, const Look& look, Entity entity);

} // namespace flakfall::view
