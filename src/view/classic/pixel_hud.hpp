#pragma once

#include "draw/cue.hpp"
#include "view/hud/hud.hpp"

namespace flakfall::view {

/// Adds a pixel screen's sounds for the last tick's events.
void sound_pixel_screen(const World& world, Cues& cues);

/// Draws the ammunition, the scores, the rounds' announcements and the crosshair on the field.
void draw_pixel_hud(const DrawContext& context, const std::optional<HudNotes>& notes,
                    const std::optional<Vec2>& aim);

} // namespace flakfall::view
