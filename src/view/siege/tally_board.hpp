#pragma once

#include "draw/cue.hpp"
#include "sim/siege/tally.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

/// The part of a wave's bonus that has been counted out so far. Nothing outside the tally.
std::optional<Tally> counted_so_far(const World& world, int ticks_ago = 0);

/// Adds the tally's counting sounds for the last tick.
void sound_tally(const World& world, const Look& look, Cues& cues);

void draw_tally(const DrawContext& context, TextMeasure& measure);

} // namespace flakfall::view
