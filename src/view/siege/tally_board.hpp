#pragma once

#include "draw/cue.hpp"
#include "sim/siege/tally.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

/// How much of a wave's bonus has been counted out so far. Null outside the tally.
std::optional<Tally> counted_so_far(const World& world, int ticks_ago = 0);

/// The sounds of the counting, for the last tick.
void sound_tally(const World& world, const Look& look, Cues& cues);

void draw_tally(const DrawContext& context);

} // namespace flakfall::view
