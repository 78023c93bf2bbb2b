#pragma once

#include "draw/cue.hpp"
#include "sim/components/pixel_looks.hpp"
#include "view/hud.hpp"

namespace flakfall {

/// A pixel screen's sound for an event, if it has one.
Name pixel_sound_for(const World& world, const PixelScreen& screen, const Event& event);

/// Ammunition, scores, the rounds' announcements and the crosshair, all on the field itself.
void draw_pixel_hud(const DrawContext& context, const PixelScreen& screen,
                    const std::optional<HudNotes>& notes, const std::optional<Vec2>& aim);

} // namespace flakfall
