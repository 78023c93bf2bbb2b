#pragma once

#include "view/draw_context.hpp"
#include "view/effects/fireballs.hpp"

namespace flakfall::view {

/// Where there is darkness, draws the light that stays: the glow over the ground, and each `light`
/// as a beam or a pool.
void draw_lights(const DrawContext& context);

/// Where there is darkness, draws the light around each blast.
void draw_blast_light(const DrawContext& context, const Fireballs& fireballs);

/// Where there is darkness, draws the lamp at a player's aim.
void draw_lamp(const DrawContext& context, Vec2 aim);

} // namespace flakfall::view
