#pragma once

#include "draw/cue.hpp"
#include "view/hud/hud.hpp"

namespace flakfall::view {

/// Adds a pixel screen's sounds for the last tick's events.
void sound_pixel_screen(const World& world, Cues& cues);

/// Ammunition, scores, the rounds' announcements and the crosshair, all on the field itself.
void draw_pixel_hud(const DrawContext& context, const std::optional<HudNotes>& notes,
                    const std::optional<Vec2>& aim);

} // namespace flakfall::view
